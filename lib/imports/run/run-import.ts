import { checkChange } from '@/lib/check/across-uploads';
import { type Audit, Auditor, addToGroups, type FindingGroup } from '@/lib/check/auditor';
import { finding } from '@/lib/check/rules';
import type { CheckResult } from '@/lib/check/types';
import type { ImportPlan, ImportSettings } from '@/lib/map/plan';
import { Refusal } from '@/lib/read/refusal';
import type { Change, Step } from '@/lib/record/apply';
import type { Contribution } from '@/lib/record/contribution';
import type { Finding } from '@/lib/record/finding';
import { contribute, emptyShareClass } from '@/lib/record/fold';
import { type ImportCounts, noCounts } from '@/lib/record/import-counts';
import { referenceDateOf } from '@/lib/record/rows';
import type { ShareClass } from '@/lib/record/types';
import { readAhead } from '@/lib/runtime/batches';
import { todayUtc } from '@/lib/standards/calendar';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import { byIsin, type RecordStore, type ShareClassUpdate } from '@/lib/store/record-store';
import { fullUpdateOf, updateOf } from '@/lib/store/updates';
import type { FileProfile } from './file-profile';
import { type IsinRows, isinBatchesOf } from './isin-batches';

export interface ImportOutcome {
  isins: string[];
  counts: ImportCounts;
  rejected: FindingGroup[];
  audit: Audit;
}

export interface ImportRun {
  fileProfile: FileProfile;
  plan: ImportPlan;
  settings: ImportSettings;
  /** For an import that runs again, its place among the firm's contributions. A new one comes last. */
  position?: number;
  onRows?: (rows: number) => void;
}

/** A share class as it was before the import, and the contributions that follow it. */
interface Before {
  shareClass: ShareClass;
  later: Contribution[];
}

async function loadBefore(store: RecordStore, isinRows: IsinRows[], position?: number): Promise<Map<string, Before>> {
  const isins = isinRows.map(({ isin }) => isin);
  if (position === undefined) {
    const shareClasses = byIsin(await store.shareClasses(isins));
    return new Map([...shareClasses].map(([isin, shareClass]) => [isin, { shareClass, later: [] }]));
  }
  const befores = new Map<string, Before>();
  for (const { isin, closedFrom, entries } of await store.histories(isins)) {
    const before: Before = { shareClass: emptyShareClass(isin, closedFrom), later: [] };
    for (const entry of entries) {
      if (entry.position < position) contribute(before.shareClass, entry.contribution);
      else before.later.push(entry.contribution);
    }
    befores.set(isin, before);
  }
  return befores;
}

function findingsOn({ contribution, changes, olderThan }: Step): Finding[] {
  const { standard } = contribution;
  const jumps = changes.flatMap(({ id, before, after }) =>
    before && id in contribution.values ? (checkChange(fieldOf(standard, id), before, after) ?? []) : [],
  );
  const date = referenceDateOf(contribution);
  const id = STANDARDS[standard].roles.referenceDates.find((dateId) => contribution.values[dateId] === date);
  if (!olderThan || !id) return jumps;
  const effect =
    contribution.kind === 'document' ? 'It only filled gaps' : 'It is kept in the history, but was not applied';
  return [
    ...jumps,
    finding('upload.older', { standard, id }, `This is dated ${date}, and the stored data ${olderThan}. ${effect}.`),
  ];
}

function applyCounting(shareClass: ShareClass, contribution: Contribution, counts: ImportCounts): Change[] | null {
  const { standard, aside, kind } = contribution;
  const isNew = !shareClass.records[standard];
  const step = contribute(shareClass, contribution);
  if (isNew) {
    if (!aside) counts.added++;
    return null;
  }
  contribution.findings.push(...findingsOn(step));
  if (step.olderThan && kind === 'row') counts.older++;
  const changes = step.changes.filter(({ id }) => id !== STANDARDS[standard].roles.generatedAt);
  for (const { after } of changes) counts[after === '' ? 'valuesCleared' : 'valuesChanged']++;
  return changes;
}

/** Reads the file a second time, folds what it says into the firm's records, checks them and saves them. */
export async function runImport(
  store: RecordStore,
  { fileProfile, plan, settings, position, onRows }: ImportRun,
): Promise<ImportOutcome> {
  const auditor = new Auditor(todayUtc());
  const rejected = new Map<string, FindingGroup>();
  const isins: string[] = [];
  const counts = noCounts(fileProfile.rows);

  const settle = ({ isin, contributions }: IsinRows, before?: Before): ShareClassUpdate => {
    const shareClass = before?.shareClass ?? emptyShareClass(isin);
    const applied = contributions.map((contribution) => ({
      contribution,
      changes: applyCounting(shareClass, contribution, counts),
    }));
    for (const contribution of before?.later ?? []) contribute(shareClass, contribution);
    const results: Partial<Record<StandardId, CheckResult>> = {};
    for (const contribution of contributions) results[contribution.standard] = auditor.add(shareClass, contribution);
    isins.push(isin);
    return position === undefined ? updateOf(shareClass, applied, results) : fullUpdateOf(shareClass, applied);
  };

  // No two batches share an ISIN, so the database can load the next and store the last while one is being worked on.
  const batches = readAhead(isinBatchesOf(fileProfile, plan, settings), ({ isinRows }) =>
    loadBefore(store, isinRows, position),
  );
  let update: Promise<void> = Promise.resolve();
  for await (const [{ isinRows, rejections, rowsRead }, befores] of batches) {
    for (const rejection of rejections) addToGroups(rejected, rejection, null);
    counts.rejectedRows += rejections.length;
    const previous = update;
    update = store.save(isinRows.map((mergedRows) => settle(mergedRows, befores.get(mergedRows.isin))));
    update.catch(() => {}); // It is awaited later; until then a failure must not count as unhandled.
    await previous;
    onRows?.(rowsRead);
  }
  await update;

  const groups = [...rejected.values()];
  if (isins.length === 0 && !settings.removed) {
    const cause = groups.every(({ rule }) => rule === 'row.isin') ? ', as none has a valid ISIN' : '';
    throw new Refusal('no_rows', `No row could be saved${cause}. ${groups[0]?.message ?? ''}`.trim());
  }
  return { isins, counts: { ...counts, isins: isins.length }, rejected: groups, audit: auditor.finish(groups) };
}
