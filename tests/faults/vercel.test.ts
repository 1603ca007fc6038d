import { fork } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, linkSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/project.js';
import { serve } from '../server/per-test';
import { newFirm } from '../support/hub-client';
import { launch } from '../support/server';
import { eventually, HOSTED, inspect, postgresStorage } from './scene';

const AT_VERCEL = {
  ...HOSTED,
  VERCEL: '1',
  CRON_SECRET: 'for the cron call',
  AUTH_SECRET: 'one secret for all functions of this test',
};
const APP = '.next/server/app';
const MIDDLEWARE = '.next/server/middleware.js';

const readJson = (path: string) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
const traceOf = (entry: string): string[] => [
  entry,
  ...readJson(`${entry}.nft.json`).files.map((file: string) => join(dirname(entry), file)),
];

/** A function's own trace, and what Next's build adapter adds to each. */
function filesOf(entry: string) {
  const files = [...traceOf(entry), ...traceOf('.next/server/instrumentation.js'), '.next/package.json'];
  if (entry !== MIDDLEWARE) files.push(...readJson('.next/required-server-files.json').files);
  return [...new Set(files)].filter((file) => statSync(join(ROOT, file), { throwIfNoEntry: false })?.isFile());
}

/**
 * Starting every page and route takes minutes, so that needs EVERY_FUNCTION=1. Otherwise one stands for all that trace
 * the same files outside the build's own folder: the packages, the migrations and the worker.
 */
function entriesToStart() {
  const names = readdirSync(join(ROOT, APP), { recursive: true, encoding: 'utf8' }).filter((name) =>
    /^[^_].*(route|page)\.js$/.test(name),
  );
  const outside = (name: string) =>
    traceOf(join(APP, name))
      .filter((file) => !file.startsWith('.next/'))
      .sort()
      .join();
  return process.env.EVERY_FUNCTION ? names : [...new Map(names.sort().map((name) => [outside(name), name])).values()];
}

function place(from: string, to: string) {
  mkdirSync(dirname(to), { recursive: true });
  try {
    linkSync(from, to);
  } catch {
    copyFileSync(from, to);
  }
}

/** Starts the function in an empty folder that gets its files alone, and calls it. */
async function callAlone(entry: string, path: string, init: RequestInit, env: Record<string, string>) {
  const cwd = mkdtempSync(join(tmpdir(), 'hub-function-'));
  try {
    for (const file of filesOf(entry)) place(join(ROOT, file), join(cwd, file));
    const child = fork(join(ROOT, 'tests/faults/function-host.cjs'), [JSON.stringify({ entry, path, init })], {
      cwd,
      env: { ...env, NODE_ENV: 'production', LOG_LEVEL: 'error' },
      execArgv: [],
      silent: true,
    });
    let [answer, output] = [{ status: 0, text: '' }, ''];
    child.on('message', (message) => (answer = message as typeof answer));
    for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
    await once(child, 'close');
    return { ...answer, output };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

test('a preview leaves the database alone, a production build migrates it, and idle connections close', async () => {
  const env = { ...(await postgresStorage()), ...AT_VERCEL };
  const { sql } = inspect(env.DATABASE_URL);
  const tables = () => sql`select from pg_tables where schemaname not in ('pg_catalog', 'information_schema')`;
  const build = (more: object) =>
    launch([], { env: { ...env, ...more }, command: join(ROOT, 'scripts/migrate-production.js') }).ended;

  expect((await build({ VERCEL_ENV: 'preview' })).code).toBe(0);
  expect(await build({ VERCEL_ENV: 'production', SMTP_URL: '' })).toMatchObject({
    code: 1,
    output: expect.stringContaining('SMTP_URL'),
  });
  const server = await serve(env);
  expect((await fetch(`${server.url}/api/health`)).ok).toBe(false);
  await eventually(server.output).toContain('This database is older than this Data Hub.');
  expect(await tables()).toHaveLength(0);

  expect((await build({ VERCEL_ENV: 'production' })).code).toBe(0);
  expect((await fetch(`${server.url}/api/health`)).ok).toBe(true);
  const others = () =>
    sql`select from pg_stat_activity where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()`;
  await expect.poll(async () => (await others()).length, { timeout: 30_000 }).toBe(0);
});

test('functions start and answer with their traced files alone', { timeout: 600_000 }, async () => {
  const storage = await postgresStorage();
  const office = await serve({ ...storage, AUTH_SECRET: AT_VERCEL.AUTH_SECRET });
  const { token } = await newFirm(office.url, storage.DATA_DIR);
  await office.stop();
  const env = { ...storage, ...AT_VERCEL };
  const headers = { authorization: `Bearer ${token}`, cookie: `__Host-next-auth.session-token=${token}` };

  // The middleware must need no database: it lets a session pass, and sends anyone else to the login page.
  const elsewhere = { ...env, DATABASE_URL: `${env.DATABASE_URL}_missing` };
  expect(await callAlone(MIDDLEWARE, '/funds', { headers }, elsewhere)).toMatchObject({ status: 200, output: '' });
  expect(await callAlone(MIDDLEWARE, '/funds', {}, elsewhere)).toMatchObject({ status: 307, output: '' });

  // The worker and the sample files are found by path, which no tracer follows.
  const samples = await callAlone(
    '.next/server/app/api/samples/route.js',
    '/api/samples',
    { method: 'POST', headers },
    env,
  );
  expect(samples, samples.output).toMatchObject({ status: 200, text: expect.stringContaining('"failed_files":0') });

  const entries = entriesToStart();
  expect(entries.length).toBeGreaterThan(2);
  async function callRemaining() {
    for (let name = entries.pop(); name; name = entries.pop()) {
      const path = `/${dirname(name)}`.replace(/\/\(\w+\)/g, '').replace(/\[+[.\w]+\]+/g, 'LU9000000018') || '/';
      const { status, output } = await callAlone(join(APP, name), path, { headers }, env);
      expect({ name, output, answered: status > 0 && status < 500 }).toEqual({ name, output: '', answered: true });
    }
  }
  await Promise.all([callRemaining(), callRemaining()]);
});
