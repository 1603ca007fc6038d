import { checkRecord } from '@/lib/check/check-record';
import { groupDatesOf } from '@/lib/check/timeliness';
import type { CheckResult } from '@/lib/check/types';
import { isBegun } from '@/lib/record/begun';
import { conflictsOf } from '@/lib/record/conflicts';
import { displayName, fold, fundKeyOf, shareClassAsOf } from '@/lib/record/fold';
import { partsOf } from '@/lib/record/scopes';
import type { ShareClass } from '@/lib/record/types';
import { todayUtc } from '@/lib/standards/calendar';
import { STANDARD_IDS, type StandardId } from '@/lib/standards/types';
import {
  type History,
  pagesOf,
  type Readiness,
  type RecordStore,
  type ShareClassUpdate,
  type StoredRecord,
} from './record-store';

function readinessOf(shareClass: ShareClass, standard: StandardId, known?: CheckResult): Readiness {
  const { closedFrom } = shareClass;
  const open = known && !closedFrom ? known : checkRecord({ ...shareClass, closedFrom: null }, standard, todayUtc());
  const readyClosed = closedFrom ? checkRecord(shareClass, standard, closedFrom).ready : null;
  const record = shareClass.records[standard];
  const blockers = open.blockers.length > 0 && record && isBegun(record) ? open.blockers : [];
  const [groupDate = null] = record
    ? groupDatesOf(record)
        .map(({ date }) => date)
        .sort()
    : [];
  return { ready: open.ready, readyClosed, blockers, oldestDate: open.oldestDate, groupDate };
}

function identityIn({ isin, records }: ShareClass, standard: StandardId): string {
  return JSON.stringify(fundOf({ isin, records: { [standard]: records[standard] }, closedFrom: null }));
}

/** Readiness is stored for before and after a closing date and each pending date, so nothing has to happen on that day. */
function storedRecordOf(shareClass: ShareClass, standard: StandardId, known?: CheckResult): StoredRecord[] {
  const record = shareClass.records[standard];
  if (!record) return [];
  const readiness = readinessOf(shareClass, standard, known);
  if (!record.pending && partsOf(record).every(([, { rivals }]) => !rivals)) return [{ record, readiness }];
  const days = [...new Set(record.pending?.map(({ from }) => from))];
  const later = days.map((from) => ({ from, state: shareClassAsOf(shareClass, from) }));
  const upcoming =
    record.pending &&
    later.map(({ from, state }) => ({
      from,
      ...readinessOf(state, standard),
      renames: identityIn(state, standard) !== identityIn(shareClass, standard) || undefined,
    }));
  const conflicts = [record, ...later.map(({ state }) => state.records[standard] ?? record)].flatMap((it, index) =>
    conflictsOf(it).map((conflict) => ({ ...conflict, from: days[index - 1], until: days[index] })),
  );
  return [{ record, readiness, upcoming, conflicts: conflicts.length > 0 ? conflicts : undefined }];
}

const fundOf = (shareClass: ShareClass): Pick<ShareClassUpdate, 'isin' | 'name' | 'fundKey'> => ({
  isin: shareClass.isin,
  name: displayName(shareClass),
  fundKey: fundKeyOf(shareClass),
});

/** What to store after contributions to some of a share class's records. `results` saves checking them again. */
export function updateOf(
  shareClass: ShareClass,
  contributions: ShareClassUpdate['contributions'],
  results: Partial<Record<StandardId, CheckResult>> = {},
): ShareClassUpdate {
  const touched = new Set(contributions.map(({ contribution }) => contribution.standard));
  const readinesses = [...touched].flatMap((standard) => storedRecordOf(shareClass, standard, results[standard]));
  const { isin, name, fundKey } = fundOf(shareClass);
  return { isin, name, fundKey, contributions, readinesses, dropped: [] };
}

/** What to store after folding a share class from its whole history. */
export function fullUpdateOf(
  folded: ShareClass,
  contributions: ShareClassUpdate['contributions'] = [],
): ShareClassUpdate {
  const shareClass = shareClassAsOf(folded, todayUtc());
  return {
    ...fundOf(shareClass),
    contributions,
    readinesses: STANDARD_IDS.flatMap((standard) => storedRecordOf(shareClass, standard)),
    dropped: STANDARD_IDS.filter((standard) => !shareClass.records[standard]),
  };
}

function* refolded(histories: History[]): Generator<ShareClassUpdate> {
  for (const { isin, entries, closedFrom } of histories) yield fullUpdateOf(fold(isin, entries, closedFrom));
}

/** Makes these ISINs' records what their remaining contributions say. */
export async function refold(store: RecordStore, isins: string[], onDone?: (isins: number) => void): Promise<void> {
  let done = 0;
  for await (const page of pagesOf(isins, store.historyPage)) {
    await store.save(refolded(page.items));
    done += page.isins.length;
    onDone?.(done);
  }
}
