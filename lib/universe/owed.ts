import { type SQL, sql } from 'drizzle-orm';
import { funds, records } from '@/db/schema/hub';
import { daysIn, isoDate } from '@/lib/standards/calendar';
import type { StandardId } from '@/lib/standards/types';
import { groupDateToday, isBegun, isClosedToday, isReadyToday, recordOfFund } from '@/lib/store/sql';
import { fundOfUniverse } from '@/lib/store/universe';

/** The day that many months before another, or the last of that month. */
export function monthsBefore(day: string, months: number): string {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  const count = year * 12 + month - 1 - months;
  const [then, monthThen] = [Math.floor(count / 12), (count % 12) + 1];
  return isoDate(then, monthThen, Math.min(date, daysIn(then, monthThen))) ?? day;
}

/** The `Owed` of a row of `universe`. As subqueries, these are look-ups by key however many ISINs the firm holds. */
export function owedIn(standard: StandardId, staleBefore: string): SQL {
  const isStale = sql`${groupDateToday} < ${staleBefore}::date`;
  const ofRecord = sql`select case
      when ${isReadyToday} then case when ${isStale} then 'stale' else 'current' end
      when ${isStale} then 'faulty_and_stale' else 'faulty' end
    from ${records} where ${recordOfFund} and ${records.standard} = ${standard} and ${isBegun}`;
  return sql`coalesce((select case when ${isClosedToday} then 'closed' else (${ofRecord}) end
    from ${funds} where ${fundOfUniverse}), 'absent')`;
}
