import { expect, onTestFinished, test } from 'vitest';
import { emtCsv } from '@/bench/emt-file';
import { embeddedStorage, serve } from '../server/per-test';
import { type HubClient, newFirm } from '../support/hub-client';
import { launch } from '../support/server';
import { BEFORE_COMMIT, eventually, formOf, inspect, postgresStorage, queueJob, untilDone, watchUpload } from './scene';

const ROWS = 4000;

const STAGES = {
  'before it reads the file': 'lock table saved_mappings',
  'while it saves': 'lock table contributions in share mode',
  'with everything written': BEFORE_COMMIT,
  'after it has marked itself done': 'lock table upload_results in share mode',
};

const importCount = async (firm: HubClient) => (await firm.call('GET', '/api/imports')).total;

test('on PostgreSQL, a job whose process is killed at any stage shows nothing, and is then applied once', async () => {
  const env = await postgresStorage();
  const firm = await newFirm((await serve({ ...env, RUN_JOBS: 'off' })).url, env.DATA_DIR);
  const database = inspect(env.DATABASE_URL);
  const startWork = () => {
    const started = launch(['work'], { env });
    onTestFinished(() => void started.child.kill('SIGKILL'));
    return started;
  };
  let work = startWork();

  async function killAt(lock: string, path: string, body?: FormData) {
    const before = [await firm.coverage(), await firm.call('GET', '/api/imports')];
    const release = await database.hold(lock);
    const id = await queueJob(firm, path, body);
    await database.untilBlocked(1);
    work.child.kill('SIGKILL');
    await work.ended;
    await release();
    expect([await firm.coverage(), await firm.call('GET', '/api/imports')]).toEqual(before);
    await database.endLeases();
    work = startWork();
    await untilDone(firm, id);
  }

  let [uploads, contributions] = [0, 0];
  for (const [stage, lock] of Object.entries(STAGES)) {
    const rows = 600 + ++uploads;
    contributions += rows;
    await killAt(lock, '/api/multi-file-upload/detect', formOf('april.csv', emtCsv(rows, uploads)));
    expect([await importCount(firm), await database.rowsIn('contributions')], stage).toEqual([uploads, contributions]);
  }

  const [last] = (await firm.call('GET', '/api/imports')).rows;
  await killAt(BEFORE_COMMIT, `/api/imports/${last.id}/undo`);
  expect((await firm.coverage()).total).toBe(603);
  expect(await database.sql`select from activity where action = 'import.undo'`).toHaveLength(1);
}, 300_000);

test('on the embedded engine, a server killed while saving imports the file once when it is back', async () => {
  const env = await embeddedStorage();
  const server = await serve(env);
  const firm = await newFirm(server.url, env.DATA_DIR);

  const { lastLine } = await watchUpload(firm, formOf('april.csv', emtCsv(ROWS)), ({ progress }) => {
    if (progress?.stage === 'saving' && progress.rows > ROWS / 4) void server.stop('SIGKILL');
  });
  expect(await lastLine).toMatchObject({ progress: { stage: 'saving' } });
  await server.stop('SIGKILL');

  const restarted = firm.at((await serve(env)).url);
  await eventually(async () => (await restarted.call('GET', '/api/jobs')).total).toBe(0);
  expect([await importCount(restarted), (await restarted.coverage()).total]).toEqual([1, ROWS]);
});
