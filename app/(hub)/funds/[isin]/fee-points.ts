import type { HistoryEntry } from '@/lib/contract/endpoints/funds';
import { todayUtc } from '@/lib/standards/calendar';

export interface FeePoint {
  /** In milliseconds, so that the axis keeps time to scale. */
  time: number;
  percent: number;
}

export const isPending = ({ effect, date }: Pick<HistoryEntry, 'effect' | 'date'>): boolean =>
  effect === 'not_applied' && date !== null && date > todayUtc();

/** A rate's value at each date for which one was stated, else at the day of its upload. For one day, the last word counts. */
export function feePoints(newestFirst: HistoryEntry[]): FeePoint[] {
  const byDay = new Map<string, number>();
  let inForce: string | undefined;
  for (const { value, state, date, at, effect, kind } of newestFirst.toReversed()) {
    if (value === null || state !== 'ok') continue;
    const percent = Number((Number(value) * 100).toFixed(6));
    if (effect === 'not_applied') {
      // An older file that came late is still the fee's past, and a pending value is its future.
      if (date && (isPending({ date, effect }) || (inForce && date < inForce && !byDay.has(date))))
        byDay.set(date, percent);
      continue;
    }
    // A correction replaces the value that it corrects.
    inForce = date ?? (kind === 'edit' && inForce ? inForce : at.slice(0, 10));
    byDay.set(inForce, percent);
  }
  return [...byDay].map(([day, percent]) => ({ time: Date.parse(day), percent })).sort((a, b) => a.time - b.time);
}
