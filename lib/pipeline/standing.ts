import { checkRecord } from '@/lib/check/check-record';
import type { Verdict } from '@/lib/check/types';
import { displayName, fold } from '@/lib/record/fold';
import type { ShareClass } from '@/lib/record/types';
import { STANDARD_IDS, type StandardId } from '@/lib/standards/types';
import { BATCH_SIZE } from './deliveries';
import { batchesOf, type Ledger, type Posting, type Standing } from './ledger';

export const todayUtc = (): string => new Date().toISOString().slice(0, 10);

/** Readiness is stored for before and after a closing date, so that nothing has to happen on that day. */
function standingOf(shareClass: ShareClass, standard: StandardId, known?: Verdict): Standing[] {
  const record = shareClass.records[standard];
  if (!record) return [];
  const { closedFrom } = shareClass;
  const open = known && !closedFrom ? known : checkRecord({ ...shareClass, closedFrom: null }, standard, todayUtc());
  const readyClosed = closedFrom ? checkRecord(shareClass, standard, closedFrom).ready : null;
  return [{ record, ready: open.ready, readyClosed, blockers: open.blockers, oldestDate: open.oldestDate }];
}

/** What to store after contributions to some of a share class's records. `verdicts` saves checking them again. */
export function postingOf(
  shareClass: ShareClass,
  contributions: Posting['contributions'],
  verdicts: Partial<Record<StandardId, Verdict>> = {},
): Posting {
  const touched = new Set(contributions.map(({ contribution }) => contribution.standard));
  const standings = [...touched].flatMap((standard) => standingOf(shareClass, standard, verdicts[standard]));
  return { isin: shareClass.isin, name: displayName(shareClass), contributions, standings, dropped: [] };
}

/** What to store after folding a share class from its whole history. */
export function fullPostingOf(shareClass: ShareClass, contributions: Posting['contributions'] = []): Posting {
  return {
    isin: shareClass.isin,
    name: displayName(shareClass),
    contributions,
    standings: STANDARD_IDS.flatMap((standard) => standingOf(shareClass, standard)),
    dropped: STANDARD_IDS.filter((standard) => !shareClass.records[standard]),
  };
}

/** Makes these ISINs' records what their remaining contributions say. */
export async function refold(ledger: Ledger, isins: string[]): Promise<void> {
  for (const batch of batchesOf(isins, BATCH_SIZE)) {
    const shareClasses = (await ledger.histories(batch)).map(({ isin, entries, closedFrom }) =>
      fold(
        isin,
        entries.map(({ contribution }) => contribution),
        closedFrom,
      ),
    );
    await ledger.post(shareClasses.map((shareClass) => fullPostingOf(shareClass)));
  }
}
