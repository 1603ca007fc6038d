import { checkRecord } from '@/lib/check/check-record';
import type { CheckResult } from '@/lib/check/types';
import { displayName, fold } from '@/lib/record/fold';
import type { ShareClass } from '@/lib/record/types';
import { batchesOf } from '@/lib/runtime/batches';
import { todayUtc } from '@/lib/standards/calendar';
import { STANDARD_IDS, type StandardId } from '@/lib/standards/types';
import { BATCH_SIZE, type Readiness, type RecordStore, type ShareClassUpdate } from './record-store';

/** Readiness is stored for before and after a closing date, so that nothing has to happen on that day. */
function readinessOf(shareClass: ShareClass, standard: StandardId, known?: CheckResult): Readiness[] {
  const record = shareClass.records[standard];
  if (!record) return [];
  const { closedFrom } = shareClass;
  const open = known && !closedFrom ? known : checkRecord({ ...shareClass, closedFrom: null }, standard, todayUtc());
  const readyClosed = closedFrom ? checkRecord(shareClass, standard, closedFrom).ready : null;
  return [{ record, ready: open.ready, readyClosed, blockers: open.blockers, oldestDate: open.oldestDate }];
}

/** What to store after contributions to some of a share class's records. `results` saves checking them again. */
export function updateOf(
  shareClass: ShareClass,
  contributions: ShareClassUpdate['contributions'],
  results: Partial<Record<StandardId, CheckResult>> = {},
): ShareClassUpdate {
  const touched = new Set(contributions.map(({ contribution }) => contribution.standard));
  const readinesses = [...touched].flatMap((standard) => readinessOf(shareClass, standard, results[standard]));
  return { isin: shareClass.isin, name: displayName(shareClass), contributions, readinesses, dropped: [] };
}

/** What to store after folding a share class from its whole history. */
export function fullUpdateOf(
  shareClass: ShareClass,
  contributions: ShareClassUpdate['contributions'] = [],
): ShareClassUpdate {
  return {
    isin: shareClass.isin,
    name: displayName(shareClass),
    contributions,
    readinesses: STANDARD_IDS.flatMap((standard) => readinessOf(shareClass, standard)),
    dropped: STANDARD_IDS.filter((standard) => !shareClass.records[standard]),
  };
}

/** Makes these ISINs' records what their remaining contributions say. */
export async function refold(store: RecordStore, isins: string[]): Promise<void> {
  for (const batch of batchesOf(isins, BATCH_SIZE)) {
    const shareClasses = (await store.histories(batch)).map(({ isin, entries, closedFrom }) =>
      fold(
        isin,
        entries.map(({ contribution }) => contribution),
        closedFrom,
      ),
    );
    await store.save(shareClasses.map((shareClass) => fullUpdateOf(shareClass)));
  }
}
