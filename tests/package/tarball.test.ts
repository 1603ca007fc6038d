import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from '../../scripts/project.js';
import { newFirm } from '../support/hub-client';
import { type RunningServer, startServer } from '../support/server';

const FUND_LIST = `OFST020000,OFST010110,OFST010010,OFST020540,OFST001000
LU0000000017,Larch Global Equity,LU,EUR,Larch Funds
`;

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hub-package-')));
const npm = (cwd: string, ...args: string[]) => execFileSync('npm', [...args, '--loglevel=error'], { cwd });
let server: RunningServer;

beforeAll(async () => {
  npm(ROOT, 'pack', '--pack-destination', folder);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', '--prefer-offline', '--no-audit', `./${tarball}`);
  server = await startServer({ cwd: folder, command: join(folder, 'node_modules', '.bin', 'fund-data-hub') });
}, 600_000);

afterAll(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true, force: true });
});

test('the installed package serves its pages with their scripts and styles', async () => {
  const page = await (await fetch(`${server.url}/login`)).text();
  const assets = [...new Set(page.match(/\/_next\/static\/[^"\\]+\.(js|css)/g))];
  expect(assets.length).toBeGreaterThan(1);
  for (const asset of assets) expect((await fetch(server.url + asset)).status, asset).toBe(200);
});

test('the installed package takes a new user from sign-up to an export', async () => {
  const user = await newFirm(server.url, join(folder, '.data'));
  expect((await user.upload({ 'funds.csv': FUND_LIST })).file_results).toMatchObject([{ error: null }]);
  expect((await user.coverage()).rows).toMatchObject([{ isin: 'LU0000000017' }]);
  expect(await user.exported('openfunds')).toMatchObject([{ OFST020000: 'LU0000000017', OFST020540: 'EUR' }]);
});

test("the data is kept in the user's folder, outside node_modules", () => {
  expect(existsSync(join(folder, '.data', 'database'))).toBe(true);
  expect(existsSync(join(folder, 'node_modules', 'fund-data-hub', '.data'))).toBe(false);
});
