import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statfsSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { emtCsv } from '@/bench/emt-file';
import { closeDatabase, database, selectRows } from '@/db/database';
import type { EmbeddedClient } from '@/db/embedded/client';
import { health } from '@/lib/contract/endpoints/health';
import { eraseImport } from '@/lib/contract/endpoints/imports';
import { uploadFiles } from '@/lib/contract/endpoints/uploads';
import { stopJobs } from '@/lib/jobs/local';
import { jobRunner } from '@/lib/wiring/jobs';
import { send } from '../support/routes';
import { EMPTY_DATABASE } from '../support/scratch';
import { A, formOf, hubFirm, LIST } from './firm';

const MB = 1024 * 1024;
const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 90_000, interval: 200 });
const client = async () => ((await database()) as unknown as { $client: EmbeddedClient }).$client;

describe('the embedded engine', () => {
  const folder = mkdtempSync(join(tmpdir(), 'hub-disk-'));
  const filler = join(folder, 'filler');
  // Only a user who may mount gets a small disk of the test's own, and the tests that fill it.
  const hasOwnDisk = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=200m', 'tmpfs', folder]).status === 0;
  const files = () =>
    readdirSync(folder, { recursive: true })
      .map((name) => join(folder, String(name)))
      .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  const holds = (text: string) => files().some((path) => readFileSync(path).includes(text));

  function leave(bytes: number) {
    const { bavail, bsize } = statfsSync(folder);
    writeFileSync(filler, Buffer.alloc(bavail * bsize - bytes), { flag: 'a' });
  }

  beforeAll(async () => {
    cpSync(EMPTY_DATABASE, join(folder, 'database'), { recursive: true });
    process.env.DATA_DIR = folder;
    await database();
    jobRunner();
  });
  afterAll(async () => {
    await stopJobs();
    await closeDatabase();
    if (hasOwnDisk) execFileSync('umount', [folder]);
    rmSync(folder, { recursive: true });
  });

  it('flushes its log for each commit', async () => {
    const engine = await client();
    await engine.query('create table notes (text text)');
    const before = (await engine.diskUse()).logFlushes;
    for (let n = 0; n < 20; n++) await engine.query(`insert into notes values ('a')`);
    expect((await engine.diskUse()).logFlushes - before).toBeGreaterThanOrEqual(20);
  });

  it('leaves this thread free, and is healthy, while it works', async () => {
    const order: string[] = [];
    const working = (await client())
      .query('select count(*) from generate_series(1, 2000000)')
      .then(() => order.push('query'));
    await new Promise(setImmediate);
    order.push(`health ${(await send(health)).status}`);
    await working;
    expect(order).toEqual(['health 200', 'query']);
  });

  it('gives back the room of deleted rows', async () => {
    const db = await database();
    await db.execute(sql`create table scrap as select repeat('x', 1000) from generate_series(1, 2000)`);
    await db.execute(sql`delete from scrap`);
    await eventually(() => selectRows(db, sql`select pg_relation_size('scrap')::int as size`)).toEqual([{ size: 0 }]);
  });

  it('keeps nothing of an erased import in its files', async () => {
    const firm = await hubFirm();
    await firm.upload(LIST);
    const { import_id } = await firm.upload(`isin,fund_name\n${A},Quillwort Secret Fund\n`);
    expect(holds('Quillwort')).toBe(true);
    await firm.onImport(eraseImport, import_id);
    await eventually(() => existsSync(join(folder, 'erased'))).toBe(false);
    expect([holds('Quillwort'), holds('Larch Euro Bond')]).toEqual([false, true]);
  });

  it.runIf(hasOwnDisk)(
    'refuses a file that the disk has no room for, goes on serving, and takes it later',
    async () => {
      const firm = await hubFirm();
      leave(14 * MB);
      const file = emtCsv(3000);
      expect((await firm.upload(file)).error).toMatch(/disk is full/);
      expect(await firm.coverage()).toEqual([]);
      rmSync(filler);
      expect(await firm.upload(file)).toMatchObject({ rows_inserted: 3000 });
    },
  );

  it.runIf(hasOwnDisk)('loses nothing when not even its log has room, and comes back when it has', async () => {
    const firm = await hubFirm();
    await firm.upload(LIST);
    await (await client()).query('select pg_switch_wal()'); // The first file of the log was made at its full size.
    leave(0);
    const body = formOf({ 'noise.csv': randomBytes(100_000).toString('hex') });
    const { status, data } = await firm.attempt(uploadFiles, { params: { dataType: 'detect' }, body });
    expect([status, data.detail]).toEqual([507, expect.stringMatching(/disk is full/)]);
    const logged = (await client()).query(`select pg_logical_emit_message(true, 'test', repeat('x', 1000000))`);
    await expect(logged).rejects.toMatchObject({ code: '53100' });
    expect((await send(health)).status).toBe(507);
    rmSync(filler);
    await eventually(async () => (await send(health)).status).toBe(200);
    expect(await firm.coverage()).toHaveLength(2);
  });
});
