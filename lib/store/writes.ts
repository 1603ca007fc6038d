import { type SQL, sql } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { setAside } from './set-aside';
import { amongIsins } from './sql';
import type { WireRows, WireUpdates } from './wire';

/** Where new contributions come from: an import, or a user's edit. */
export type Author = { position: number } & ({ importId: string } | { who: string });

const RECORD_NAMES = [
  'ready',
  'ready_closed',
  'blockers',
  'oldest_date',
  'group_date',
  'upcoming',
  'conflicts',
  'record',
  'basis',
];

/** The columns of a record after `firm_id`, in the order in which `recordRows` gives them. */
export const RECORD_COLUMNS = sql.raw(['isin', 'standard', ...RECORD_NAMES].join(', '));

export const REPLACING_RECORDS = sql.raw(
  `on conflict (firm_id, isin, standard) do update set ${RECORD_NAMES.map((name) => `${name} = excluded.${name}`).join(', ')}`,
);

const linesOf = (text: string): SQL => sql`unnest(string_to_array(${text}::text, chr(10)))`;

export const recordRows = ({ columns, documents, bases }: WireUpdates['records']): SQL =>
  sql`(select isin, standard, ready, "readyClosed", blockers, "oldestDate", "groupDate", upcoming, conflicts, record::json, basis::json
    from rows from (
      json_to_recordset(${columns}::text::json) as (isin text, standard text, ready boolean, "readyClosed" boolean,
        blockers text[], "oldestDate" date, "groupDate" date, upcoming json, conflicts json),
      ${linesOf(documents)}, ${linesOf(bases)}
    ) as r(isin, standard, ready, "readyClosed", blockers, "oldestDate", "groupDate", upcoming, conflicts, record, basis)) as r`;

export const fundRows = (funds: string): SQL =>
  sql`json_to_recordset(${funds}::text::json) as f(isin text, name text, "fundKey" text)`;

export async function saveFunds(tx: Database, firmId: string, funds: string): Promise<void> {
  await tx.execute(sql`
    insert into funds (firm_id, isin, name, fund_key) select ${firmId}, f.* from ${fundRows(funds)}
    on conflict (firm_id, isin) do update set name = excluded.name, fund_key = excluded.fund_key
    where (funds.name, funds.fund_key) is distinct from (excluded.name, excluded.fund_key)`);
}

export async function saveContributions(tx: Database, firmId: string, rows: WireRows, author?: Author): Promise<void> {
  if (!author || rows.documents === '') return;
  await tx.execute(sql`
    insert into contributions (firm_id, position, import_id, who, isin, standard, changes, contribution)
    select ${firmId}, ${author.position}, ${'importId' in author ? author.importId : null}, ${'who' in author ? author.who : null},
      isin, standard, changes, unnest::json
    from rows from (json_to_recordset(${rows.columns}::text::json) as (isin text, standard text, changes json), ${linesOf(rows.documents)})`);
}

export async function saveRemovals(
  tx: Database,
  firmId: string,
  { gone, dropped }: Pick<WireUpdates, 'gone' | 'dropped'>,
  author?: Author,
): Promise<void> {
  if (gone.length > 0) {
    if (author && 'importId' in author) await setAside(tx, firmId, author.importId, gone);
    await tx.execute(sql`delete from funds where firm_id = ${firmId} and ${amongIsins(sql`isin`, gone)}`);
  }
  for (const standard of new Set(dropped.map((record) => record.standard))) {
    const isins = dropped.filter((record) => record.standard === standard).map(({ isin }) => isin);
    await tx.execute(
      sql`delete from records where firm_id = ${firmId} and standard = ${standard} and ${amongIsins(sql`isin`, isins)}`,
    );
  }
}

export async function save(tx: Database, firmId: string, updates: WireUpdates, author?: Author): Promise<void> {
  await saveRemovals(tx, firmId, updates, author);
  await saveFunds(tx, firmId, updates.funds);
  await tx.execute(sql`
    insert into records (firm_id, ${RECORD_COLUMNS}) select ${firmId}, r.* from ${recordRows(updates.records)}
    ${REPLACING_RECORDS}`);
  await saveContributions(tx, firmId, updates.contributions, author);
}

/** Rows that would stay the same are not written, so that erasing an old import doesn't copy the whole history. */
export async function restate(tx: Database, firmId: string, isins: string[], restated: string): Promise<void> {
  await tx.execute(sql`
    update contributions c set contribution = coalesce(r.contribution, c.contribution), changes = r.changes
    from json_to_recordset(${restated}::text::json) as r(isin text, standard text, position bigint, contribution json, changes json)
    where c.firm_id = ${firmId} and ${amongIsins(sql`c.isin`, isins)}
      and (c.isin, c.standard, c.position) = (r.isin, r.standard, r.position)
      and (r.contribution is not null or r.changes::text is distinct from c.changes::text)`);
}
