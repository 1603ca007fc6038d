import { expect, test } from 'vitest';
import { emtCsv } from '@/bench/emt-file';
import { embeddedStorage, serve } from '../server/per-test';
import { type HubClient, newFirm } from '../support/hub-client';
import { BEFORE_COMMIT, formOf, inspect, postgresStorage, watchUpload } from './scene';

const ROWS = 4000;

/** All that a user can see of the firm's data, but for the time of the export. */
async function holdings(firm: HubClient) {
  const rows = await firm.exported('emt');
  return {
    records: rows.map((row) => ({ ...row, '00005_File_Generation_Date_And_Time': '' })),
    coverage: await firm.coverage(),
    imports: await firm.call('GET', '/api/imports'),
  };
}

async function firmWithData(env: Record<string, string> & { DATA_DIR: string }) {
  const server = await serve(env);
  const firm = await newFirm(server.url, env.DATA_DIR);
  await firm.upload({ 'march.csv': emtCsv(20) });
  return { server, firm, before: await holdings(firm) };
}

async function expectToImport(firm: HubClient) {
  expect(await firm.upload({ 'april.csv': emtCsv(600, 1) })).toMatchObject({ successful_files: 1 });
  expect((await firm.coverage()).total).toBe(600);
}

test('on PostgreSQL, a server killed just before the commit leaves nothing of the file, and frees the firm', async () => {
  const env = await postgresStorage();
  const { server, firm, before } = await firmWithData(env);
  const database = inspect(env.DATABASE_URL);
  const release = await database.hold(BEFORE_COMMIT);

  await watchUpload(firm, formOf('april.csv', emtCsv(1200, 1)));
  await database.untilBlocked(1);
  await server.stop('SIGKILL');
  await release();

  const restarted = firm.at((await serve(env)).url);
  expect(await holdings(restarted)).toEqual(before);
  expect(await database.rowsIn('contributions')).toBe(20);
  await expectToImport(restarted);
});

test('on the embedded engine, a server killed while saving leaves nothing of the file, and restarts', async () => {
  const env = await embeddedStorage();
  const { server, firm, before } = await firmWithData(env);

  const { lastLine } = await watchUpload(firm, formOf('april.csv', emtCsv(ROWS, 1)), ({ progress }) => {
    if (progress?.stage === 'saving' && progress.rows > ROWS / 4) void server.stop('SIGKILL');
  });
  expect(await lastLine).toMatchObject({ progress: { stage: 'saving' } });
  await server.stop('SIGKILL');

  const restarted = firm.at((await serve(env)).url);
  expect(await holdings(restarted)).toEqual(before);
  await expectToImport(restarted);
});
