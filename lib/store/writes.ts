import { type SQL, sql } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { setAside } from './set-aside';
import { amongIsins, uuidArray } from './sql';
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

export const contributionRows = ({ columns, documents }: WireRows): SQL =>
  sql`(select isin, standard, changes, unnest::json from rows from (
    json_to_recordset(${columns}::text::json) as (isin text, standard text, changes json), ${linesOf(documents)})) as c`;

export async function saveContributions(tx: Database, firmId: string, rows: WireRows, author?: Author): Promise<void> {
  if (!author || rows.documents === '') return;
  await tx.execute(sql`
    insert into contributions (firm_id, position, import_id, who, isin, standard, changes, contribution)
    select ${firmId}, ${author.position}, ${'importId' in author ? author.importId : null}, ${'who' in author ? author.who : null},
      c.* from ${contributionRows(rows)}`);
}

/** Deletes what these imports contributed. Their ISINs' records must be folded again. */
export async function withdraw(tx: Database, firmId: string, importIds: string[]): Promise<void> {
  if (importIds.length === 0) return;
  await tx.execute(
    sql`delete from contributions where firm_id = ${firmId} and import_id = any(${uuidArray(importIds)})`,
  );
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

export const restatedRows = (restated: string): SQL =>
  sql`json_to_recordset(${restated}::text::json) as r(isin text, standard text, position bigint, contribution json, changes json)`;

/** Pairs the contribution `c` with the row `r` that rewrites it. One that would stay the same is not written. */
export const isRestated = (firmId: string): SQL =>
  sql`c.firm_id = ${firmId} and (c.isin, c.standard, c.position) = (r.isin, r.standard, r.position)
    and (r.contribution is not null or r.changes::text is distinct from c.changes::text)`;

export const RESTATING = sql`update contributions c set contribution = coalesce(r.contribution, c.contribution), changes = r.changes`;

export async function restate(tx: Database, firmId: string, isins: string[], restated: string): Promise<void> {
  await tx.execute(
    sql`${RESTATING} from ${restatedRows(restated)} where ${amongIsins(sql`c.isin`, isins)} and ${isRestated(firmId)}`,
  );
}
