import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { parse } from 'csv-parse/sync';
import postgres from 'postgres';
import * as XLSX from 'xlsx';
import { batchesOf } from '@/lib/runtime/batches';
import { scratchStorage } from '@/tests/support/scratch';
import { EMT_FIELDS } from './emt-file';
import type { Format } from './hub';

const IDS = EMT_FIELDS.map(({ id }) => id);
const ISIN_COLUMN = IDS.indexOf('00010');
const BATCH = 1000;

type Row = (string | number | undefined)[];

export const BARE_READERS: Record<Format, (file: Buffer) => unknown> = {
  csv: (file) => parse(file),
  xlsx: (file) => XLSX.read(file, { dense: true, cellText: false, cellHTML: false, cellFormula: false }),
};

/** The least that a database must do for an import or an export: one table, no checks, no history, no HTTP. */
export interface BareStore {
  empty(): Promise<unknown>;
  /** A document for each row, with its filled cells under the fields' short ids, as the hub keeps them. */
  upsert(rows: Row[]): Promise<void>;
  select(): Promise<string[][]>;
  close(): Promise<void>;
}

interface Engine {
  query(text: string, values?: string[]): Promise<{ document?: Record<string, string> }[]>;
  close(): Promise<void>;
}

function onServer(url: string): Engine {
  const sql = postgres(url, { max: 1, prepare: false });
  return { query: (text, values) => sql.unsafe(text, values), close: () => sql.end() };
}

function embedded(folder: string): Engine {
  const client = new PGlite(folder);
  return {
    query: async (text, values) => (await client.query<object>(text, values)).rows,
    close: () => client.close(),
  };
}

function documentOf(row: Row): { isin: unknown; document: Record<string, unknown> } {
  const document: Record<string, unknown> = {};
  IDS.forEach((id, column) => {
    if (row[column]) document[id] = row[column];
  });
  return { isin: row[ISIN_COLUMN], document };
}

export async function openBareStore(serverUrl: string): Promise<BareStore> {
  const { env, remove } = await scratchStorage(serverUrl);
  const { query, close } = serverUrl ? onServer(env.DATABASE_URL) : embedded(join(env.DATA_DIR, 'database'));
  await query('create table bare (isin text primary key, document jsonb not null)');
  return {
    empty: () => query('truncate bare'),
    async upsert(rows) {
      await query('begin');
      for (const batch of batchesOf(rows, BATCH)) {
        await query(
          `insert into bare select * from jsonb_to_recordset($1::text::jsonb) as r(isin text, document jsonb)
          on conflict (isin) do update set document = excluded.document`,
          [JSON.stringify(batch.map(documentOf))],
        );
      }
      await query('commit');
    },
    async select() {
      const rows = await query('select document from bare order by isin');
      return rows.map(({ document }) => IDS.map((id) => document?.[id] ?? ''));
    },
    close: () => close().then(remove),
  };
}

export const bareJoin = (rows: string[][]): Buffer => Buffer.from(rows.map((cells) => cells.join(',')).join('\r\n'));

export function bareWorkbook(rows: string[][]): Buffer {
  const filled = rows.map((cells) => cells.map((text) => text || null));
  const book = XLSX.utils.book_new(XLSX.utils.aoa_to_sheet(filled, { dense: true }), 'EMT');
  return XLSX.write(book, { type: 'buffer', bookType: 'xlsx', compression: true });
}
