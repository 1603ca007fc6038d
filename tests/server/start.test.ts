import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { newFirm } from '../support/hub-client';
import { freePort, launch } from '../support/server';
import { embeddedStorage, serve } from './per-test';

describe('on the embedded database', () => {
  test('a second server on the same folder is refused, and a stop frees the folder', async () => {
    const env = await embeddedStorage();
    const first = await serve(env);
    const second = await launch(['serve', '--port', String(await freePort()), '--data-dir', env.DATA_DIR]).ended;
    expect(second.code).toBe(1);
    expect(second.output).toContain(`is in use by another Data Hub (process ${first.pid})`);
    expect((await fetch(`${first.url}/api/health`)).status).toBe(200);

    expect((await first.stop('SIGINT')).code).toBe(0);
    expect(readdirSync(env.DATA_DIR).filter((name) => name.endsWith('.lock'))).toEqual([]);
    expect(await launch(['migrate'], { env }).ended).toEqual({ code: 0, output: 'The database is up to date.\n' });
  });

  test('a killed server starts again, and its users are still logged in', async () => {
    const env = await embeddedStorage();
    const killed = await serve(env);
    const user = await newFirm(killed.url, env.DATA_DIR, 'kept@example.com');
    await killed.stop('SIGKILL');
    const { url } = await serve(env);
    expect(await user.at(url).call('GET', '/api/auth/me')).toMatchObject({ email: 'kept@example.com' });
  });
});

test('a hosted start without its settings ends with one line that names them', async () => {
  expect(await launch(['serve'], { env: { HOSTED: '1', APP_URL: 'https://hub.example.com' } }).ended).toEqual({
    code: 1,
    output: 'Data Hub: A hosted Data Hub needs DATABASE_URL and AUTH_SECRET in its environment.\n',
  });
});

test('a hub that others can reach does not start without a mail service', async () => {
  const env = { APP_URL: 'https://hub.example.com', TRUSTED_PROXIES: '1', ...(await embeddedStorage()) };
  expect(await launch(['serve'], { env }).ended).toEqual({ code: 1, output: expect.stringContaining('set SMTP_URL') });
});

test('the server starts while PostgreSQL is down and answers 503, and its port is refused to another', async () => {
  const env = { ...(await embeddedStorage()), DATABASE_URL: `postgres://hub@127.0.0.1:${await freePort()}/hub` };
  const { url } = await serve(env);
  expect((await fetch(`${url}/api/health`)).status).toBe(503);

  const { port } = new URL(url);
  const second = await launch(['serve', '--port', port], { env }).ended;
  expect(second.code).toBe(1);
  expect(second.output).toContain(`Port ${port} on 127.0.0.1 is in use.`);
});
