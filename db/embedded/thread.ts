import { closeSync, existsSync, fsyncSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { btree_gin } from '@electric-sql/pglite/contrib/btree_gin';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { createBirpc } from 'birpc';
import { careForDisk, type DiskUse } from './disk';

/** What the thread of the embedded engine does for the one that started it. */
export interface EngineCalls {
  open(): Promise<void>;
  /** Values of the types in `asText` are not parsed. */
  query(text: string, params: unknown[], rowMode?: 'array' | 'object', asText?: string[]): Promise<{ rows: unknown[] }>;
  diskUse(): DiskUse;
  close(): Promise<void>;
}

const SETTINGS = [
  // The only way of flushing that reaches the file layer.
  'wal_sync_method=fsync',
  // The log then takes only the room that it fills, and a checkpoint deletes it with what it held.
  'wal_init_zero=off',
  'wal_recycle=off',
  // The other way makes a file with holes, whose room may be missing when the pages are written.
  'file_extend_method=write_zeros',
];

const folder: string = workerData;
const use: DiskUse = { logBytes: 0, logFlushes: 0 };
let engine: PGlite;

function flush(path: string): void {
  const file = openSync(path, 'r');
  fsyncSync(file);
  closeSync(file);
}

/** A kill or a power cut during the first start must not leave half a database under the real name. */
async function create(): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  const canFlush = process.platform !== 'win32';
  if (canFlush) for (const name of ['', ...readdirSync(draft, { recursive: true })]) flush(join(draft, String(name)));
  renameSync(draft, folder);
  if (canFlush) flush(dirname(folder));
}

/** After a fatal error PGlite would loop for ever, so the thread says why and ends. */
function endOnFatal(line: string): boolean {
  const reason = /^(?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
  if (reason === undefined) return false;
  parentPort?.postMessage({ fatal: reason });
  process.exit(1);
}

const calls: EngineCalls = {
  async open() {
    if (!existsSync(folder)) await create();
    const flushing = PGlite.defaultStartParams.filter((parameter) => parameter !== '-F');
    engine = await PGlite.create(folder, {
      startParams: [...flushing, ...[...SETTINGS, 'log_line_prefix='].flatMap((setting) => ['-c', setting])],
      extensions: { pg_trgm, btree_gin, disk: careForDisk(folder, use) },
      onStderr: endOnFatal,
    });
  },
  async query(text, params, rowMode, asText = []) {
    const parsers = Object.fromEntries(asText.map((type) => [type, (value: string) => value]));
    return { rows: (await engine.query(text, params, { rowMode, parsers })).rows };
  },
  diskUse: () => use,
  close: () => engine.close(),
};

createBirpc(calls, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on('message', listener),
  // An error loses its code between threads, so it travels as plain data.
  serialize: (message) =>
    message.e ? { ...message, e: { message: message.e.message, code: message.e.code } } : message,
  timeout: -1,
});
