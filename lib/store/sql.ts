import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { funds, records } from '@/db/schema/hub';
import type { Readiness } from './record-store';

/** Any number of ISINs as one parameter. */
export const isinArray = (isins: string[]): SQL => sql`string_to_array(${isins.join(',')}, ',')`;

export const uuidArray = (ids: string[]): SQL => sql`string_to_array(${ids.join(',')}, ',')::uuid[]`;

/** The planner may scan the firm and filter by the list. The range keeps that short for each batch of a sorted list. */
export function amongIsins(column: SQLWrapper, isins: string[]): SQL {
  const sorted = isins.toSorted();
  return sql`(${column} = any(${isinArray(sorted)}) and ${column} between ${sorted[0] ?? ''} and ${sorted.at(-1) ?? ''})`;
}

const TODAY = sql`(now() at time zone 'utc')::date`;

const dayOf = (day?: string): SQL => (day ? sql`${day}::date` : TODAY);

/** Without a day, these are about today. */
export const isClosedOn = (day?: string): SQL => sql`coalesce(${funds.closedFrom} <= ${dayOf(day)}, false)`;

/** A column of a record's readiness as it is on a day, by which some of what is pending may have come due. */
function readinessOn(column: SQLWrapper, name: keyof Readiness, day?: string): SQL {
  return sql`(case when (${records.upcoming}->0->>'from')::date <= ${dayOf(day)} then (
    select ${sql.identifier(name)} from json_to_recordset(${records.upcoming})
      as u("from" date, ready boolean, "readyClosed" boolean, blockers text[], "oldestDate" date, "groupDate" date)
    where "from" <= ${dayOf(day)} order by "from" desc limit 1) else ${column} end)`;
}

/** A record's readiness, in a query that joins its fund. */
export const isReadyOn = (day?: string): SQL =>
  sql`(case when ${isClosedOn(day)} then coalesce(${readinessOn(records.readyClosed, 'readyClosed', day)}, false)
    else ${readinessOn(records.ready, 'ready', day)} end)`;

export const isClosedToday: SQL = isClosedOn();
export const isReadyToday: SQL = isReadyOn();
export const oldestDateToday: SQL = readinessOn(records.oldestDate, 'oldestDate');
export const groupDateToday: SQL = readinessOn(records.groupDate, 'groupDate');
export const blockersToday: SQL = readinessOn(records.blockers, 'blockers');

/** The `isBegun` of `lib/record/begun.ts`: an unbegun record is stored as not Ready, with nothing that blocks it. */
export const isBegun: SQL = sql`(${records.ready} or cardinality(${records.blockers}) > 0)`;

export const recordOfFund: SQL = sql`${records.firmId} = ${funds.firmId} and ${records.isin} = ${funds.isin}`;

/** An id that isn't a UUID names nothing, and PostgreSQL would call it an error. */
export const hasId = (column: SQLWrapper, id: string): SQL =>
  /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(id) ? sql`${column} = ${id}` : sql`false`;
