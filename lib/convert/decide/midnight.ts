import { isMidnightInUtc, parseDate } from '@/lib/read/parse/date';
import type { ColumnProfile } from '../types';

/**
 * A program that writes a day as a moment in UTC turns 1 April in Paris into 31 March, 22:00. Such a column has no other
 * times than those, and true midnight where the day began in London's winter.
 */
export function looksShiftedToUtc({ values }: ColumnProfile): boolean {
  const timed = values.flatMap(({ cell }) => parseDate(cell) ?? []).filter(({ clock }) => clock?.seconds);
  const saysUtc = timed.some((date) => date.clock?.offset === 0);
  return (timed.length > 1 || saysUtc) && timed.every(isMidnightInUtc);
}
