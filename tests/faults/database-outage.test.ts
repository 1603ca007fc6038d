import { expect, test } from 'vitest';
import { emtCsv } from '@/bench/emt-file';
import { serve } from '../server/per-test';
import { HubClient, newFirm } from '../support/hub-client';
import { databaseLine } from './proxies';
import { BEFORE_COMMIT, eventually, formOf, inspect, postgresStorage, watchUpload } from './scene';

const UNREACHABLE = { detail: 'The database is not reachable. Please try again shortly.' };

async function hubOnLine() {
  const env = await postgresStorage();
  const line = await databaseLine(env.DATABASE_URL);
  const server = await serve({ ...env, DATABASE_URL: line.url });
  return { line, firm: await newFirm(server.url, env.DATA_DIR), database: inspect(env.DATABASE_URL) };
}

const untilHealthy = (client: HubClient) =>
  eventually(async () => (await client.send('GET', '/api/health')).status).toBe(200);

async function expectUnreachable(pending: Promise<Response>) {
  const response = await pending;
  expect([response.status, await response.json()]).toEqual([503, UNREACHABLE]);
}

test('every call answers 503 while the database is frozen or away, and the same server works when it is back', async () => {
  const { line, firm } = await hubOnLine();
  await firm.upload({ 'march.csv': emtCsv(20) });

  line.freeze();
  expect((await firm.send('GET', '/api/health')).status).toBe(503);
  line.thaw();
  await untilHealthy(firm);

  line.cut();
  await expectUnreachable(firm.send('GET', '/api/health'));
  await expectUnreachable(firm.send('GET', '/api/coverage'));
  await expectUnreachable(firm.send('POST', '/api/export/emt/csv', {}));
  await expectUnreachable(firm.send('POST', '/api/multi-file-upload/detect', formOf('april.csv', emtCsv(30))));

  await line.mend();
  await untilHealthy(firm);
  expect(await firm.exported('emt')).toHaveLength(20);
});

test('an upload that loses the database says where its result will be, and is saved once', async () => {
  const { line, firm, database } = await hubOnLine();

  // While the worker is storing records, and after it has finished.
  for (const [earlier, lock] of ['lock table contributions in share mode', BEFORE_COMMIT].entries()) {
    const release = await database.hold(lock);
    const answer = firm.send('POST', '/api/multi-file-upload/detect', formOf('march.csv', emtCsv(1200, earlier)));
    await database.untilBlocked(1);
    line.cut();
    const response = await answer;
    const location = response.headers.get('location') ?? '';
    expect([response.status, (await response.json()).detail]).toEqual([503, expect.stringContaining(location)]);
    await release();
    expect(await database.rowsIn('imports')).toBe(earlier);

    await database.endLeases();
    await line.mend();
    await untilHealthy(firm);
    await eventually(() => firm.call('GET', location)).toMatchObject({ result: { successful_files: 1 } });
    expect(await database.rowsIn('contributions')).toBe(1200 * (earlier + 1));
  }
});

test('an import whose session PostgreSQL ends between two statements is saved once', async () => {
  const { firm, database } = await hubOnLine();
  const { sql } = database;
  let ending: Promise<unknown> | undefined;

  const { lastLine } = await watchUpload(firm, formOf('march.csv', emtCsv(6000)), ({ progress }) => {
    if (progress?.stage !== 'saving') return;
    ending ??= sql`select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid()`.execute();
  });

  await lastLine;
  await ending;
  await database.endLeases();
  await eventually(() => database.rowsIn('imports')).toBe(1);
  expect(await database.rowsIn('contributions')).toBe(6000);
});

test('a server that starts without its database migrates when that is back', async () => {
  const env = await postgresStorage();
  const line = await databaseLine(env.DATABASE_URL);
  line.cut();
  const visitor = new HubClient((await serve({ ...env, DATABASE_URL: line.url })).url);
  await expectUnreachable(visitor.send('GET', '/api/health'));

  await line.mend();
  await untilHealthy(visitor);
  expect(await (await newFirm(visitor.url, env.DATA_DIR)).coverage()).toEqual({ rows: [], total: 0 });
});
