import { execFile } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { newFirm, PASSWORD } from '../support/hub-client';
import { embeddedStorage, serve } from './per-test';

test("the manual's curl walk runs as written, from login to export", async () => {
  const [, walk] = /```sh\n(.*?)```/s.exec(readFileSync('docs/api.md', 'utf8')) ?? [];
  const env = await embeddedStorage();
  const { url } = await serve(env);
  const EMAIL = 'walk@example.com';
  await newFirm(url, env.DATA_DIR, EMAIL);
  symlinkSync(resolve('samples'), join(env.DATA_DIR, 'samples'));

  const shell = { cwd: env.DATA_DIR, env: { ...process.env, HUB: url, EMAIL, PASSWORD, no_proxy: '127.0.0.1' } };
  const { stdout } = await promisify(execFile)('sh', ['-ec', walk], shell);

  expect(stdout).toContain('required.missing');
  const rows = parse<Record<string, string>>(readFileSync(join(env.DATA_DIR, 'emt_export.csv')), {
    columns: true,
    delimiter: '|',
  });
  const fixed = rows.find((row) => row['00010_Financial_Instrument_Identifying_Data'] === 'LU9200001048');
  expect([rows.length, fixed?.['07130_Financial_Instrument_Transaction_Costs_Ex_Ante']]).toEqual([8, '0.0021']);
});
