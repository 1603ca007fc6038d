import { readMigrationFiles } from 'drizzle-orm/migrator';
import { expect, test } from 'vitest';
import { emtCsv, isinOf } from '@/bench/emt-file';
import { serve } from '../server/per-test';
import { newFirm } from '../support/hub-client';
import { formOf, inspect, postgresStorage, watchUpload } from './scene';

const firmLock = (firmId: string) => `select pg_advisory_xact_lock(hashtextextended('${firmId}', 0))`;

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

test('two servers that start together migrate once', async () => {
  const env = await postgresStorage();
  const database = inspect(env.DATABASE_URL);
  const release = await database.hold(`select pg_advisory_xact_lock(hashtextextended('migrations', 0))`);

  const starting = Promise.all([serve(env), serve(env)]);
  await database.untilBlocked(2);
  await release();

  const [first, second] = await starting;
  expect(await database.rowsIn('migrations')).toBe(readMigrationFiles({ migrationsFolder: 'db/migrations' }).length);
  const firm = await newFirm(first.url, env.DATA_DIR);
  expect(await firm.at(second.url).coverage()).toEqual({ rows: [], total: 0 });
});

test('eight overlapping uploads for one firm on two servers neither deadlock nor lose a value', async () => {
  const env = { ...(await postgresStorage()), AUTH_SECRET: 'one secret for both servers of this test' };
  const [first, second] = await Promise.all([serve(env), serve(env)]);
  const firm = await newFirm(first.url, env.DATA_DIR);
  const database = inspect(env.DATABASE_URL);
  const isins = times(700, isinOf);
  const fieldOf = (file: number) => `OFST90000${file}`;
  // Each file has a column of its own, and the servers meet the same ISINs in opposite orders.
  const csvOf = (file: number) => {
    const rows = isins.map((isin) => `${isin},file ${file} on ${isin}`);
    return [`OFST020000,${fieldOf(file)}`, ...(file % 2 ? rows.reverse() : rows)].join('\n');
  };
  const release = await database.hold(firmLock((await firm.call('GET', '/api/firms/my-firm')).id));

  const uploads = await Promise.all(
    times(8, (file) => watchUpload(firm.at((file % 2 ? first : second).url), formOf(`${file}.csv`, csvOf(file)))),
  );
  await database.untilBlocked(1);
  await release();

  for (const { lastLine } of uploads) expect((await lastLine)?.result?.successful_files).toBe(1);
  const valuesOf = (isin: string) => times(8, (file) => [fieldOf(file), `file ${file} on ${isin}`]);
  expect(await firm.exported('openfunds')).toMatchObject(
    isins.sort().map((isin) => Object.fromEntries(valuesOf(isin))),
  );
  expect((await firm.coverage()).total).toBe(700);
});

test("one firm's queue of changes holds up neither another firm nor its own readers", async () => {
  const env = await postgresStorage();
  const { url } = await serve(env);
  const [busy, other] = [await newFirm(url, env.DATA_DIR), await newFirm(url, env.DATA_DIR)];
  const { import_id } = (await busy.upload({ 'march.csv': emtCsv(5) })).file_results[0];
  const database = inspect(env.DATABASE_URL);
  const release = await database.hold(firmLock((await busy.call('GET', '/api/firms/my-firm')).id));

  // Of each kind, more than the server has workers or connections.
  const edit = { isin: isinOf(0), data_type: 'emt_data', field: '00002_EMT_Producer_Name', value: 'Tern' };
  const edits = times(12, () => busy.call('POST', '/api/data/update-field', edit));
  const reruns = times(12, () => busy.call('POST', `/api/imports/${import_id}/run`, { mapping: 'keep' }));
  const uploads = await Promise.all(times(12, (edition) => watchUpload(busy, formOf('april.csv', emtCsv(5, edition)))));
  await database.untilBlocked(1);

  expect(await other.upload({ 'march.csv': emtCsv(7) })).toMatchObject({ successful_files: 1 });
  expect(await other.exported('emt')).toHaveLength(7);
  expect(await busy.exported('emt')).toHaveLength(5);

  await release();
  await Promise.all([...edits, ...reruns]);
  for (const { lastLine } of uploads) expect((await lastLine)?.result?.successful_files).toBe(1);
});
