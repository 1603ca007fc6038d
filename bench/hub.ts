import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import postgres from 'postgres';
import type { UploadAnswer } from '@/lib/contract/endpoints/uploads';
import { PROGRESS_MEDIA_TYPE } from '@/lib/contract/endpoints/uploads';
import makeEmptyDatabase from '@/tests/support/database-set-up';
import { type HubClient, newFirm } from '@/tests/support/hub-client';
import { type Storage, scratchStorage } from '@/tests/support/scratch';
import { startServer } from '@/tests/support/server';

export type Format = 'csv' | 'xlsx';

/** A server of its own on an empty database. */
export interface Hub {
  /** The PostgreSQL server, or empty for the embedded engine. */
  serverUrl: string;
  newFirm(): Promise<HubClient>;
  /** The most bytes that the server's process, with its workers, has held so far. */
  peakMemory(): number | undefined;
  /** The size of the database, without its write-ahead log. */
  storedBytes(): Promise<number>;
  /** What PostgreSQL does by itself between two months, and has no time for between two calls. */
  vacuum(): Promise<void>;
}

async function onServer(url: string, statement: string): Promise<postgres.Row[]> {
  const sql = postgres(url, { max: 1 });
  return sql.unsafe(statement).finally(() => sql.end());
}

async function sizeOf({ DATABASE_URL, DATA_DIR }: Storage['env']): Promise<number> {
  if (DATABASE_URL) {
    const [row] = await onServer(DATABASE_URL, 'select pg_database_size(current_database()) as size');
    return Number(row?.size);
  }
  const tables = join(DATA_DIR, 'database', 'base');
  const sizes = readdirSync(tables, { recursive: true }).map(
    (name) => statSync(join(tables, String(name)), { throwIfNoEntry: false })?.size ?? 0,
  );
  return sizes.reduce((sum, size) => sum + size);
}

function peakMemoryOf(pid: number | undefined): number | undefined {
  const status = `/proc/${pid}/status`;
  return existsSync(status) ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1]) * 1024 : undefined;
}

export async function* onFreshHub<T>(serverUrl: string, job: (hub: Hub) => AsyncIterable<T>): AsyncGenerator<T> {
  await makeEmptyDatabase();
  const { env, remove } = await scratchStorage(serverUrl);
  const { url, pid, stop } = await startServer({ env });
  try {
    yield* job({
      serverUrl,
      newFirm: () => newFirm(url, env.DATA_DIR),
      peakMemory: () => peakMemoryOf(pid),
      storedBytes: () => sizeOf(env),
      vacuum: async () => void (serverUrl && (await onServer(env.DATABASE_URL, 'vacuum'))),
    });
  } finally {
    await stop();
    await remove();
  }
}

/** Uploads an EMT with progress, so that a long import does not time out, and gives its import's id. Every row must be saved without error. */
export async function importEmt({ url, token }: HubClient, file: BlobPart, rows: number): Promise<string> {
  const body = new FormData();
  body.append('files', new File([file], 'emt'));
  const headers = { authorization: `Bearer ${token}`, accept: PROGRESS_MEDIA_TYPE };
  const response = await fetch(`${url}/api/multi-file-upload/emt_data`, { method: 'POST', headers, body });
  const last = (await response.text()).trimEnd().split('\n').at(-1) ?? '';
  const result = (JSON.parse(last) as { result?: UploadAnswer }).result?.file_results[0];
  const hasErrors = result?.validation_results.validation_errors.some(({ severity }) => severity === 'error');
  if (!result?.import_id || result.rows_inserted !== rows || hasErrors) {
    throw new Error(`The import did not go as it should: ${result?.error ?? last.slice(0, 500)}`);
  }
  return result.import_id;
}

/** Downloads an EMT to its end. */
export async function exportEmt(firm: HubClient, format: Format, isins?: string[]): Promise<void> {
  const response = await firm.send('POST', `/api/export/emt/${format}`, { isins });
  if (!response.ok) throw new Error(`The export failed: ${await response.text()}`);
  await response.body?.pipeTo(new WritableStream());
}
