import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newFirm } from '../support/hub-client';
import { launch } from '../support/server';
import { embeddedStorage, serve } from './per-test';

test('the operator promotes a user, and erases a firm only with confirmation', async () => {
  const env = await embeddedStorage();
  const before = await serve(env);
  const staying = await newFirm(before.url, env.DATA_DIR, 'staying@example.com');
  const leaving = await newFirm(before.url, env.DATA_DIR, 'leaving@example.com');
  await before.stop();

  const run = (...args: string[]) => launch(args, { env }).ended;
  expect(await run('erase-firm', 'staying@example.com')).toEqual({ code: 1, output: expect.stringContaining('--yes') });
  expect(await run('grant-super-admin', 'staying@example.com')).toMatchObject({ code: 0 });
  expect(await run('erase-firm', 'leaving@example.com', '--yes')).toMatchObject({ code: 0 });

  const { url } = await serve(env);
  expect(await staying.at(url).call('GET', '/api/auth/me')).toMatchObject({ role: 'super_admin' });
  expect((await leaving.at(url).send('GET', '/api/auth/me')).status).toBe(401);
});

test('a task in the wrong folder says so, and makes no database there', async () => {
  const elsewhere = join((await embeddedStorage()).DATA_DIR, 'elsewhere');
  const { code, output } = await launch(['grant-super-admin', 'a@example.com', '--data-dir', elsewhere]).ended;
  expect(code).toBe(1);
  expect(output).toContain(`There is no database in ${elsewhere}.`);
  expect(existsSync(elsewhere)).toBe(false);
});
