import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { funds, records } from '@/db/schema/hub';

/** Any number of ISINs as one parameter. */
export const isinArray = (isins: string[]): SQL => sql`string_to_array(${isins.join(',')}, ',')`;

/** The planner may scan the firm and filter by the list. The range keeps that short for each batch of a sorted list. */
export function amongIsins(column: SQLWrapper, isins: string[]): SQL {
  const sorted = isins.toSorted();
  return sql`(${column} = any(${isinArray(sorted)}) and ${column} between ${sorted[0] ?? ''} and ${sorted.at(-1) ?? ''})`;
}

export const isClosedToday: SQL = sql`coalesce(${funds.closedFrom} <= (now() at time zone 'utc')::date, false)`;

/** A record's readiness today, in a query that joins its fund. */
export const isReadyToday: SQL = sql`(case when ${isClosedToday} then coalesce(${records.readyClosed}, false) else ${records.ready} end)`;

export const recordOfFund: SQL = sql`${records.firmId} = ${funds.firmId} and ${records.isin} = ${funds.isin}`;

/** An id that isn't a UUID names nothing, and PostgreSQL would call it an error. */
export const hasId = (column: SQLWrapper, id: string): SQL =>
  /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(id) ? sql`${column} = ${id}` : sql`false`;
