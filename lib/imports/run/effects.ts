import { checkChange } from '@/lib/check/across-uploads';
import { finding } from '@/lib/check/rules';
import type { Step } from '@/lib/record/apply';
import { type Contribution, type Entry, rowsIn, withOnly } from '@/lib/record/contribution';
import type { Change } from '@/lib/record/draft';
import type { Finding } from '@/lib/record/finding';
import { contribute, emptyShareClass, hasImports, inForce, isSaidIn } from '@/lib/record/fold';
import type { ShareClass } from '@/lib/record/types';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import {
  type History,
  pagesOf,
  type RecordStore,
  type Restated,
  type ShareClassUpdate,
} from '@/lib/store/record-store';
import { fullUpdateOf } from '@/lib/store/updates';

/** The rules whose findings depend on what the record held before. */
const OF_STEP = ['upload.older', 'upload.fee_jump'];

function findingsOn(contribution: Contribution, { changes, older }: Step): Finding[] {
  const { standard, kind } = contribution;
  const jumps = changes.flatMap(({ id, before, after }) =>
    before && rowsIn(contribution).some(({ values }) => id in values)
      ? (checkChange(fieldOf(standard, id), before, after) ?? [])
      : [],
  );
  if (!older) return jumps;
  const effect =
    kind === 'document' ? 'It filled nothing there' : 'What is older is kept in the history, but was not applied';
  const message = `This is dated ${older.offered}, and the stored data ${older.stored}. ${effect}.`;
  return [...jumps, finding('upload.older', { standard, id: older.id }, message)];
}

/** Applies an import's contribution, and notes on it what that showed. `changes` is null if it began its record. */
export function applyNoting(shareClass: ShareClass, entry: Entry): { changes: Change[] | null; isOlder: boolean } {
  const { contribution } = entry;
  const { standard, kind } = contribution;
  const isNew = !shareClass.records[standard];
  const step = contribute(shareClass, entry);
  if (isNew) return { changes: null, isOlder: false };
  contribution.findings.push(...findingsOn(contribution, step));
  const changes = step.changes.filter(({ id }) => id !== STANDARDS[standard].roles.generatedAt);
  return { changes, isOlder: step.older !== undefined && kind === 'row' };
}

/** An edit without what it remembers of values that no import says any more. */
export function forgetting(edit: Contribution, entries: Entry[]): Contribution {
  const ids = [...Object.keys(edit.values), ...Object.keys(edit.flagged), ...edit.cleared];
  const kept = withOnly(edit, ids);
  for (const [id, { overrode, copiedFrom, ...source }] of Object.entries(kept.sources)) {
    const isSaid = overrode === '' || (overrode !== undefined && isSaidIn(entries, edit, id, overrode));
    const isKnown = copiedFrom && isSaidIn(entries, copiedFrom, copiedFrom.id, copiedFrom.value);
    kept.sources[id] = {
      ...source,
      overrode: isSaid ? overrode : undefined,
      copiedFrom: copiedFrom && (isKnown ? copiedFrom : { ...copiedFrom, value: '' }),
    };
  }
  return kept;
}

/** A history as it reads without the import at `position`: its later contributions, and its share class. */
function replayed({ isin, entries, closedFrom }: History, position: number): [Restated[], ShareClassUpdate] {
  const shareClass = emptyShareClass(isin, closedFrom);
  const restated: Restated[] = [];
  for (const { contribution: stored, source } of inForce(entries)) {
    if (source.position < position) {
      contribute(shareClass, { contribution: stored, source });
      continue;
    }
    const place = { isin, standard: stored.standard, position: source.position };
    if (stored.kind === 'edit') {
      const contribution = forgetting(stored, entries);
      contribute(shareClass, { contribution, source });
      restated.push({ ...place, contribution, changes: null });
      continue;
    }
    const contribution = { ...stored, findings: stored.findings.filter(({ rule }) => !OF_STEP.includes(rule)) };
    const { changes } = applyNoting(shareClass, { contribution, source });
    const isSame = JSON.stringify(contribution.findings) === JSON.stringify(stored.findings);
    restated.push({ ...place, contribution: isSame ? undefined : contribution, changes });
  }
  return [restated, fullUpdateOf(hasImports(entries) ? shareClass : emptyShareClass(isin, closedFrom))];
}

/** Rewrites what later contributions say of the values before them, as if the import at `position` had never been. */
export async function forgetImport(
  store: RecordStore,
  isins: string[],
  position: number,
  onDone?: (isins: number) => void,
): Promise<void> {
  let done = 0;
  for await (const page of pagesOf(isins, store.historyPage)) {
    const results = page.items.map((history) => replayed(history, position));
    await store.restate(results.flatMap(([restated]) => restated));
    await store.save(results.map(([, update]) => update));
    done += page.isins.length;
    onDone?.(done);
  }
}
