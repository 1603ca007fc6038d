import { type SQL, sql } from 'drizzle-orm';
import { type Database, selectRows } from '@/db/database';
import { BATCH_BYTES, type Needs, type RecordStore } from './record-store';
import { isinArray, uuidArray } from './sql';
import { overWire, type WirePage, type WireStore } from './wire';
import { type Author, restate, save } from './writes';

/**
 * Runs `lookUp` for one ISIN after another, as `wanted.isin`, until its JSON texts fill a batch, and joins them without
 * parsing them. As a subquery it is always a look-up by key, however few rows the planner believes the firm to have.
 */
async function pageOf(tx: Database, isins: string[], lookUp: SQL): Promise<WirePage> {
  const [page] = await selectRows<WirePage>(
    tx,
    sql`with recursive page(n, item, size) as (
        select 0, null::text, 0
        union all
        select n + 1, next.item, size + coalesce(octet_length(next.item), 0)
        from page, lateral (
          select (${lookUp}) as item from (select (${isinArray(isins)})[n + 1] as isin offset 0) as wanted offset 0
        ) as next
        where n < ${isins.length} and size < ${BATCH_BYTES}
      ) select concat('[', string_agg(item, ','), ']') as items, max(n) as covered from page`,
  );
  return page as WirePage;
}

/** The source of the contribution `c`: its import's, else that of an edit. */
const SOURCE = sql`coalesce(
  (select i.source from imports i where i.id = c.import_id),
  json_build_object('id', 'edit', 'position', c.position, 'day', (c.created_at at time zone 'utc')::date))`;

/** The JSON of a `WireShareClass` for the fund `f`. */
function shareClassJson({ standard, ownCellsOnly }: Needs): SQL {
  const record = ownCellsOnly
    ? sql`'[' || r.record::text || ']'`
    : sql`concat('[', r.record, ',', coalesce(r.basis, 'null'), ']')`;
  const ofFund = sql`from records r where r.firm_id = f.firm_id and r.isin = f.isin`;
  const wanted = standard ? sql`(select ${record} ${ofFund} and r.standard = ${standard})` : null;
  return sql`concat('[', to_json(f.isin), ',', coalesce(to_json(f.closed_from), 'null'), ',[',
    coalesce(${wanted}, (select string_agg(${record}, ',') ${ofFund})), ']]')`;
}

async function dictionariesOf(tx: Database, firmId: string, isins: string[]): Promise<[number, string][]> {
  const rows = await selectRows<{ position: string; dictionary: string }>(
    tx,
    sql`select position::text, dictionary from imports
      where firm_id = ${firmId} and dictionary is not null and position in (
        select unnest(array(select c.position from contributions c where c.firm_id = ${firmId} and c.isin = wanted.isin))
        from unnest(${isinArray(isins)}) as wanted(isin))`,
  );
  return rows.map(({ position, dictionary }) => [Number(position), dictionary]);
}

/**
 * One firm's data within a transaction, for the worker. Saving new contributions needs their author.
 * Histories leave out the imports in `without`, which are about to be withdrawn.
 */
export function wireStore(tx: Database, firmId: string, author?: Author, without: string[] = []): WireStore {
  const ofFunds = (isins: string[], json: SQL): Promise<WirePage> =>
    pageOf(tx, isins, sql`select ${json} from funds f where f.firm_id = ${firmId} and f.isin = wanted.isin`);
  return {
    shareClasses: (isins, needs = {}) => ofFunds(isins, shareClassJson(needs)),
    async histories(isins) {
      const entries = sql`select coalesce(json_agg(json_build_object('source', ${SOURCE}, 'contribution', c.contribution) order by c.position), '[]')
          from contributions c where c.firm_id = f.firm_id and c.isin = f.isin
          and (c.import_id = any(${uuidArray(without)})) is not true`;
      const page = await ofFunds(
        isins,
        sql`json_build_object('isin', f.isin, 'closedFrom', f.closed_from, 'entries', (${entries}))::text`,
      );
      return { ...page, dictionaries: await dictionariesOf(tx, firmId, isins.slice(0, page.covered)) };
    },
    async contributed(importId, isins) {
      const page = await pageOf(
        tx,
        isins,
        sql`select string_agg(contribution::text, ',' order by standard) from contributions
          where firm_id = ${firmId} and import_id = ${importId} and isin = wanted.isin`,
      );
      const [row] = await selectRows<{ dictionary: string | null }>(
        tx,
        sql`select dictionary from imports where firm_id = ${firmId} and id = ${importId}`,
      );
      return { ...page, dictionary: row?.dictionary ?? null };
    },
    save: (updates) => save(tx, firmId, updates, author),
    restate: (isins, restated) => restate(tx, firmId, isins, restated),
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
