import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterAll, expect, it } from 'vitest';
import { read } from 'xlsx';
import { BUILT_COMMAND } from '../support/server';

const cwd = mkdtempSync(join(tmpdir(), 'hub-commands-'));
const run = (...args: string[]) => spawnSync(process.execPath, [BUILT_COMMAND, ...args], { cwd, encoding: 'utf8' });
const EMT = resolve('samples/emt.csv');

afterAll(() => rmSync(cwd, { recursive: true }));

it('check names each finding, and exits with 1 on errors', () => {
  const { status, stdout } = run('check', EMT);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/9 ISINs, 7 Ready.*\n {2}error +07130_\w+ \(LU9200001048\)/),
  ]);
  expect(JSON.parse(run('check', EMT, 'absent.csv', '--json').stdout)).toMatchObject({
    passed: false,
    files: [{ data_type: 'emt_data', ready_isins: 7 }, { error: 'There is no such file.' }],
  });
});

it('what convert writes of the Ready ISINs passes check, and no database is made', () => {
  expect(run('convert', EMT, '--to', 'emt', '--scope', 'ready', '-o', 'ready.xlsx').status).toBe(0);
  expect(Object.values(read(readFileSync(join(cwd, 'ready.xlsx'))).Sheets)[0].I2.v).toBe('LU9200001014');
  expect(run('check', 'ready.xlsx').status).toBe(0);
  expect(readdirSync(cwd)).not.toContain('.data');
});

it('held values pass check unless it is strict, and are withheld by convert', () => {
  writeFileSync(
    join(cwd, 'held.csv'),
    'isin,fund_name,fund_domicile,fund_currency,fund_group_name,launch_date\nLU9000000018,Larch,LU,EUR,Larch,03/04/2020\n',
  );
  expect([run('check', 'held.csv').status, run('check', 'held.csv', '--strict').status]).toEqual([0, 1]);
  const { stdout, stderr } = run('convert', 'held.csv', '--to', 'openfunds');
  const [row] = parse<Record<string, string>>(stdout, { columns: true });
  expect([row.OFST010410, row.OFST010240]).toEqual(['EUR', '[IGNORE]']);
  expect(stderr).toContain('1 of them not Ready');
});

it('convert writes nothing when a file is refused', () => {
  writeFileSync(join(cwd, 'empty.csv'), '');
  expect(run('convert', EMT, 'empty.csv', '--to', 'emt', '-o', 'out.csv').status).toBe(1);
  expect(readdirSync(cwd)).not.toContain('out.csv');
});
