import { sql } from 'drizzle-orm';
import { type Database, selectRows } from '@/db/database';
import { amongIsins } from './sql';

/** Keeps the edits and closures of ISINs that lose their last import, for when it runs again. */
export async function setAside(tx: Database, firmId: string, importId: string, isins: string[]): Promise<void> {
  await tx.execute(sql`
    insert into set_aside (firm_id, isin, import_id, closed_from, edits)
    select * from (
      select f.firm_id, f.isin, ${importId}::uuid, f.closed_from, (
        select json_agg(c) from contributions c
        where c.firm_id = f.firm_id and c.isin = f.isin and c.import_id is null and c.contribution->>'upgrade' is null
      ) as edits
      from funds f where f.firm_id = ${firmId} and ${amongIsins(sql`f.isin`, isins)}
    ) as kept where edits is not null or closed_from is not null
    on conflict do nothing`);
}

/**
 * Puts back what was set aside for these ISINs, which the import has again. Gives those whose records must be folded
 * again. An import that was not undone gets only its own: it may have been uploaded to start afresh.
 */
export async function bringBack(
  tx: Database,
  { firmId, id, status }: { firmId: string; id: string; status: string },
  isins: string[],
): Promise<string[]> {
  if (isins.length === 0) return [];
  const isDue = status === 'undone' ? sql`true` : sql`s.import_id = ${id}`;
  const isWanted = sql`s.firm_id = ${firmId} and ${isDue} and ${amongIsins(sql`s.isin`, isins)}`;
  await tx.execute(sql`
    insert into contributions
    select c.* from set_aside s, json_populate_recordset(null::contributions, s.edits) as c where ${isWanted}`);
  await tx.execute(sql`
    update funds f set closed_from = coalesce(f.closed_from, s.closed_from) from set_aside s
    where ${isWanted} and f.firm_id = s.firm_id and f.isin = s.isin`);
  const rows = await selectRows<{ isin: string }>(tx, sql`delete from set_aside s where ${isWanted} returning isin`);
  return [...new Set(rows.map(({ isin }) => isin))].sort();
}
