import { and, asc, eq, type SQL, sql } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { funds } from '@/db/schema/hub';
import { universe, universeState } from '@/db/schema/universe';
import type { UniverseRow } from '@/lib/contract/endpoints/universe';
import { amongIsins } from './sql';

export type UniverseState = typeof universeState.$inferSelect;

export async function universeStateOf(tx: Database, firmId: string): Promise<UniverseState> {
  const [state] = await tx.select().from(universeState).where(eq(universeState.firmId, firmId));
  return state ?? { firmId, revision: 0, size: 0, ageLimitMonths: 12, tallies: null };
}

/** The whole universe, or its rows for these ISINs, in order. */
export function universeRows(tx: Database, firmId: string, isins?: string[]): Promise<UniverseRow[]> {
  return tx
    .select({ isin: universe.isin, reference: universe.reference, sender: universe.sender })
    .from(universe)
    .where(and(eq(universe.firmId, firmId), isins && amongIsins(universe.isin, isins)))
    .orderBy(asc(universe.isin));
}

export const fundOfUniverse: SQL = sql`${funds.firmId} = ${universe.firmId} and ${funds.isin} = ${universe.isin}`;

/** A test on `funds`. */
export const isInUniverse: SQL = sql`exists (select from ${universe} where ${fundOfUniverse})`;

/**
 * Stands in for `funds`, with a row for each ISIN of the universe, even one for which nothing has arrived. A column is
 * looked up only where it is used, so a page costs the same however many ISINs the firm holds.
 */
export const UNIVERSE_AS_FUNDS: SQL = sql`(select ${universe.firmId}, ${universe.isin},
    (select ${funds.name} from ${funds} where ${fundOfUniverse}) as name,
    (select ${funds.closedFrom} from ${funds} where ${fundOfUniverse}) as closed_from,
    concat_ws(chr(10), (select ${funds.searchText} from ${funds} where ${fundOfUniverse}),
      lower(${universe.isin}), folded(${universe.reference})) collate "default" as search_text
  from ${universe}) as funds`;
