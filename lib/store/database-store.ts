import { type SQL, sql } from 'drizzle-orm';
import { type Database, selectRows } from '@/db/database';
import type { RecordStore } from './record-store';
import { setAside } from './set-aside';
import { amongIsins, isinArray } from './sql';
import { overWire, type WireStore, type WireUpdates } from './wire';

/** Where new contributions come from: an import, or a user's edit. */
export type Author = { position: number } & ({ importId: string } | { who: string });

/**
 * Runs `lookUp` for each ISIN, as `wanted.isin`, and joins its JSON texts into that of an array without parsing them.
 * As a subquery it is always a look-up by key, however few rows the planner believes the firm to have.
 */
async function forEachIsin(tx: Database, isins: string[], lookUp: SQL): Promise<string> {
  const rows = await selectRows<{ item: string | null }>(
    tx,
    sql`select (${lookUp}) as item from unnest(${isinArray([...new Set(isins)].sort())}) as wanted(isin)`,
  );
  return `[${rows.flatMap(({ item }) => item ?? []).join(',')}]`;
}

async function save(tx: Database, firmId: string, updates: WireUpdates, author?: Author): Promise<void> {
  const { funds, records, contributions, dropped, gone } = updates;
  if (gone.length > 0 && author && 'importId' in author) await setAside(tx, firmId, author.importId, gone);
  if (gone.length > 0)
    await tx.execute(sql`delete from funds where firm_id = ${firmId} and ${amongIsins(sql`isin`, gone)}`);
  await tx.execute(sql`
    insert into funds (firm_id, isin, name, fund_key)
    select ${firmId}, f.* from json_to_recordset(${funds}::text::json) as f(isin text, name text, "fundKey" text)
    on conflict (firm_id, isin) do update set name = excluded.name, fund_key = excluded.fund_key
    where (funds.name, funds.fund_key) is distinct from (excluded.name, excluded.fund_key)`);
  await tx.execute(sql`
    insert into records (firm_id, isin, standard, record, ready, ready_closed, blockers, oldest_date, upcoming, conflicts)
    select ${firmId}, r.* from json_to_recordset(${records}::text::json) as r(
      isin text, standard text, record json, ready boolean, "readyClosed" boolean, blockers text[], "oldestDate" date,
      upcoming json, conflicts json)
    on conflict (firm_id, isin, standard) do update set record = excluded.record, ready = excluded.ready,
      ready_closed = excluded.ready_closed, blockers = excluded.blockers, oldest_date = excluded.oldest_date,
      upcoming = excluded.upcoming, conflicts = excluded.conflicts`);
  for (const standard of new Set(dropped.map((record) => record.standard))) {
    const isins = dropped.filter((record) => record.standard === standard).map(({ isin }) => isin);
    await tx.execute(
      sql`delete from records where firm_id = ${firmId} and standard = ${standard} and ${amongIsins(sql`isin`, isins)}`,
    );
  }
  if (!author || contributions === '[]') return;
  await tx.execute(sql`
    insert into contributions (firm_id, position, import_id, who, isin, standard, contribution, changes)
    select ${firmId}, ${author.position}, ${'importId' in author ? author.importId : null}, ${'who' in author ? author.who : null}, c.*
    from json_to_recordset(${contributions}::text::json) as c(isin text, standard text, contribution json, changes json)`);
}

async function restate(tx: Database, firmId: string, contributions: string): Promise<void> {
  await tx.execute(sql`
    insert into contributions (firm_id, isin, standard, position, contribution, changes)
    select ${firmId}, c.contribution->>'isin', c.contribution->>'standard', c.*
    from json_to_recordset(${contributions}::text::json) as c(position bigint, contribution json, changes json)
    on conflict (firm_id, isin, position, standard) do update set contribution = excluded.contribution, changes = excluded.changes`);
}

/** The source of the contribution `c`: its import's, else that of an edit. */
const SOURCE = sql`coalesce(
  (select i.source from imports i where i.id = c.import_id),
  json_build_object('id', 'edit', 'position', c.position, 'day', (c.created_at at time zone 'utc')::date))`;

const recordsOf = (test: SQL): SQL =>
  sql`(select json_object_agg(r.standard, r.record) from records r where r.firm_id = f.firm_id and r.isin = f.isin and ${test})`;

/** One firm's data within a transaction, for the worker. Saving new contributions needs their author. */
export function wireStore(tx: Database, firmId: string, author?: Author): WireStore {
  const ofFunds = (isins: string[], name: 'records' | 'entries', part: SQL): Promise<string> =>
    forEachIsin(
      tx,
      isins,
      sql`select json_build_object('isin', f.isin, 'closedFrom', f.closed_from, ${name}::text, (${part}))::text
        from funds f where f.firm_id = ${firmId} and f.isin = wanted.isin`,
    );
  return {
    shareClasses: (isins, standard) =>
      ofFunds(
        isins,
        'records',
        sql`coalesce(${standard ? recordsOf(sql`r.standard = ${standard}`) : null}, ${recordsOf(sql`true`)}, '{}')`,
      ),
    histories: (isins) =>
      ofFunds(
        isins,
        'entries',
        sql`select coalesce(json_agg(json_build_object('source', ${SOURCE}, 'contribution', c.contribution) order by c.position), '[]')
          from contributions c where c.firm_id = f.firm_id and c.isin = f.isin`,
      ),
    contributed: (importId, isins) =>
      forEachIsin(
        tx,
        isins,
        sql`select string_agg(contribution::text, ',' order by standard) from contributions
          where firm_id = ${firmId} and import_id = ${importId} and isin = wanted.isin`,
      ),
    save: (updates) => save(tx, firmId, updates, author),
    restate: (contributions) => restate(tx, firmId, contributions),
  };
}

/** The same, for light work on this thread. */
export const recordStoreOf = (tx: Database, firmId: string, author?: Author): RecordStore =>
  overWire(wireStore(tx, firmId, author));

/** The next place in the order of imports and edits. */
export async function nextPosition(tx: Database): Promise<number> {
  const [row] = await selectRows<{ position: string }>(tx, sql`select nextval('positions')::text as position`);
  return Number(row?.position);
}
