import type { Stamp, Statement } from './types';

/**
 * What becomes of an offered value. `disputed`: it is taken, and the value that it replaces becomes its rival.
 * `rival`: the stored value stays, and the offered one becomes its rival. `fills`: it is taken only into an empty cell.
 */
export type Outcome = 'taken' | 'disputed' | 'rival' | 'fills' | 'older' | 'other_market';

const compare = (one = '', other = ''): number => Number(one > other) - Number(one < other);

/** Above zero if `one` has the later date. At equal dates, the general date decides. */
export const compareDates = (one: Stamp, other: Stamp): number =>
  compare(one.date, other.date) || compare(one.general, other.general);

/** A row for another market gives way to one for the field's own, whatever their dates. */
function acrossMarkets(stored: Stamp, offered: Stamp, market: string | undefined): Outcome | undefined {
  const isForeign = (stamp: Stamp): boolean => stamp.market !== undefined && stamp.market !== market;
  if (isForeign(stored) === isForeign(offered)) return undefined;
  const [foreign, other] = isForeign(stored) ? [stored, offered] : [offered, stored];
  if (other.undated && !other.market) return undefined;
  // Against a row for both markets, a row for the main one withdraws the other market's values if it is the later.
  const order = !other.market && foreign.general ? compare(offered.general, stored.general) : undefined;
  if (order !== undefined) return order < 0 ? 'older' : 'taken';
  return foreign === stored ? 'taken' : 'other_market';
}

/** Who wins, as the table in docs/funds.md has it. `market` is that of the field. */
export function outcomeOf(
  stored: Stamp | undefined,
  { stamp: offered, source, row }: Statement,
  market?: string,
): Outcome {
  if (!stored || (stored.provisional && !offered.provisional) || (stored.unreported && !offered.unreported))
    return 'taken';
  const byMarket = acrossMarkets(stored, offered, market);
  if (byMarket) return byMarket === 'older' && row.insist ? 'taken' : byMarket;

  const isSameFile = stored.position === offered.position;
  if (offered.undated) {
    if (!stored.undated && stored.source !== offered.source) return 'rival';
  } else {
    const order = compareDates(offered, stored);
    if (order < 0 && (isSameFile || !row.insist)) return 'older';
    if (stored.undated) return !isSameFile && compare(offered.date, stored.day) < 0 ? 'disputed' : 'taken';
    if (order !== 0) return 'taken';
  }
  if (isSameFile) return 'fills';
  return source.yieldsTo?.includes(stored.source) ? 'rival' : 'taken';
}

/**
 * The stamp of a value that replaces a different one. If it has no date, its group goes out under the day of its
 * upload, while later files are still compared with the date that was stated before.
 */
export function replacing(offered: Stamp, stored: Stamp | undefined): Stamp {
  if (!offered.undated) return offered;
  return { ...offered, date: stored?.date, general: stored?.general, redated: offered.day };
}
