import { daysIn, isoDate } from '@/lib/standards/calendar';

/** The first date after `after` that is this day of its month, or the last day of a shorter month. */
export function nextDraftDay(day: number, after: string): string {
  const [year = 0, month = 0] = after.split('-').map(Number);
  const dateIn = (y: number, m: number): string => isoDate(y, m, Math.min(day, daysIn(y, m))) as string;
  if (dateIn(year, month) > after) return dateIn(year, month);
  return month === 12 ? dateIn(year + 1, 1) : dateIn(year, month + 1);
}
