import { sql } from 'drizzle-orm';
import { type Database, selectRows } from '@/db/database';
import { amongIsins } from './sql';

interface PlacedImport {
  firmId: string;
  id: string;
  position: number;
}

// Any import that is undone by then may have had an ISIN that goes, and none that is uploaded later: that one may be
// meant as a fresh start. So what is set aside is filed under the latest of them, and waits for it and those before it.

/** Keeps the edits and closures of ISINs that lose their last import, for when one runs again. */
export async function setAside(tx: Database, firmId: string, importId: string, isins: string[]): Promise<void> {
  const latest = sql`select id from imports where firm_id = ${firmId} and (id = ${importId} or status = 'undone')
    order by position desc limit 1`;
  await tx.execute(sql`
    insert into set_aside (firm_id, isin, import_id, dropped_by, closed_from, edits)
    select * from (
      select f.firm_id, f.isin, (${latest}), ${importId}::uuid, f.closed_from, (
        select json_agg(c) from contributions c
        where c.firm_id = f.firm_id and c.isin = f.isin and c.import_id is null and c.contribution->>'upgrade' is null
      ) as edits
      from funds f where f.firm_id = ${firmId} and ${amongIsins(sql`f.isin`, isins)}
    ) as kept where edits is not null or closed_from is not null
    on conflict do nothing`);
}

/** Before an import is erased, files what it holds under the latest before it that may have had the ISIN. Without one, that goes too. */
export async function handOn(tx: Database, { firmId, id, position }: PlacedImport): Promise<void> {
  await tx.execute(sql`
    insert into set_aside (firm_id, isin, import_id, dropped_by, closed_from, edits)
    select s.firm_id, s.isin, heir.id, s.dropped_by, s.closed_from, s.edits from set_aside s, lateral (
      select id from imports
      where firm_id = ${firmId} and (status = 'undone' or id = s.dropped_by) and position < ${position}
      order by position desc limit 1
    ) as heir where s.firm_id = ${firmId} and s.import_id = ${id}
    on conflict do nothing`);
}

/** Puts back what was set aside for these ISINs, which the import has again. Gives those to be folded again. */
export async function bringBack(tx: Database, { firmId, position }: PlacedImport, isins: string[]): Promise<string[]> {
  if (isins.length === 0) return [];
  const isDue = sql`s.import_id in (select id from imports where firm_id = ${firmId} and position >= ${position})`;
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
