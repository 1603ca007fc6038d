import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { afterAll, expect, it } from 'vitest';
import { runFiles } from '@/bin/offline-run';
import { shareClassOf, soundRecord } from '../support/sound-records';
import { exportOf } from './offline';

const folder = mkdtempSync(join(tmpdir(), 'hub-check-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, bytes: Uint8Array) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

it('counts the ISINs that are Ready for the version asked for', async () => {
  const { bytes } = await exportOf([shareClassOf(soundRecord('emt', { '09030': 'Y' }))], {});
  const path = saved('uk-gap.csv', bytes);
  const ready = async (version?: string) =>
    (await runFiles([path], undefined, undefined, version)).files[0].ready_isins;
  expect([await ready(), await ready('4.0'), await ready('4.2')]).toEqual([0, 1, 0]);
});

it.each([
  ['4.0', { '09030': 'Y' }],
  ['4.2', { '11000': 'perhaps' }],
])('neither reports nor scores what %s lacks', async (version, changes) => {
  const { bytes } = await exportOf([shareClassOf(soundRecord('emt', changes))], { version: '4.3' });
  const path = saved('later-fields.csv', bytes);
  const resultsFor = async (name: string) =>
    (await runFiles([path], undefined, undefined, name)).files[0].validation_results;
  const [lacking, latest] = [await resultsFor(version), await resultsFor('4.3')];
  const errorsIn = ({ validation_errors }) => validation_errors.filter(({ severity }) => severity === 'error');
  expect(errorsIn(latest)).not.toEqual([]);
  expect(errorsIn(lacking)).toEqual([]);
  expect(lacking.overall_quality).toBeGreaterThan(latest.overall_quality);
});

it('takes each file of a ZIP of PDFs by itself', async () => {
  const path = saved(
    'kids.zip',
    zipSync({ 'a/kid.pdf': readFileSync('samples/kid.pdf'), 'notes.txt': new Uint8Array(1) }),
  );
  const { files } = await runFiles([path, join(folder, 'absent.zip')]);
  expect(files).toMatchObject([
    { filename: `${path}/a/kid.pdf`, error: null, counts: { isins: 1 } },
    { error: expect.stringContaining('Only the PDFs') },
    { error: 'There is no such file.' },
  ]);
});
