import { expect, test } from 'vitest';
import { z } from 'zod';
import { getCoverage } from '@/lib/contract/endpoints/coverage';
import {
  exportData,
  getExportPreview,
  getExportSettings,
  rememberExportChoices,
  setProducer,
} from '@/lib/contract/endpoints/exports';
import { unknownNames } from '@/lib/http/unknown-names';
import { useDatabase } from '../support/database';
import { A, B, C, EMT, hubFirm, LIST } from './firm';

useDatabase();

const emt = { standard: 'emt', format: 'csv' };
const EMT_FILE = `${EMT.isin},00002_EMT_Producer_Name,${EMT.ongoing}\n${A},Other Ltd,much\n`;

test('an export counts the ISINs that it leaves out, and its preview says why', async () => {
  const firm = await hubFirm();
  await firm.uploadAll({ 'list.csv': LIST, 'emt.csv': EMT_FILE });
  const input = { params: emt, body: { isins: [A, B, C, C] } };

  expect((await firm.attempt(exportData, input)).headers.get('x-isins-left-out')).toBe('2');
  expect(await firm.call(getExportPreview, input)).toMatchObject({
    rows: 1,
    withheld: 1,
    producers: ['Other Ltd'],
    left_out: {
      rows: [
        { isin: C, cause: 'unknown' },
        { isin: B, cause: 'no_data' },
      ],
    },
  });
});

test('a mistyped or impossible option is refused by name', async () => {
  const firm = await hubFirm();
  await firm.upload(EMT_FILE);
  const refusals = [
    [exportData, { params: emt, body: { isin: [A] } }, 422, '"isin"'],
    [exportData, { params: emt, query: { scope: 'ready' } }, 400, '"scope"'],
    [getCoverage, { query: { isin: A } }, 400, '"isin"'],
    [exportData, { params: emt, body: { version: '9.9' } }, 422, '4.0, 4.2, 4.3'],
    [exportData, { params: emt, body: { as_of: '2020-01-01' } }, 422, 'past'],
    [exportData, { params: { ...emt, standard: 'ept' }, body: { period: 2025 } }, 422, 'period'],
  ] as const;
  for (const [endpoint, input, status, cause] of refusals) {
    expect(await firm.attempt(endpoint, input)).toMatchObject({
      status,
      data: { detail: expect.stringContaining(cause) },
    });
  }
});

test('an unknown property is found at any depth', () => {
  const schema = z.object({ files: z.array(z.object({ scope: z.string() }).partial()).nullish() });
  expect(unknownNames(schema, { files: [{ scope: 'all' }, { scop: 'all' }], toString: 1 })).toEqual([
    'files.1.scop',
    'toString',
  ]);
});

test("a firm's producer and last choices are its own, and the choices change no default of the API", async () => {
  const [firm, other] = [await hubFirm(), await hubFirm()];
  await firm.upload(EMT_FILE);
  const params = { standard: 'emt' };
  expect((await firm.attempt(setProducer, { body: { producer: { name: 'Larch', lei: 'LARCH' } } })).status).toBe(422);
  await firm.call(setProducer, { body: { producer: { name: 'Larch' } } });
  await firm.call(rememberExportChoices, { params, body: { format: 'csv', version: '4.0', delimiter: 'semicolon' } });

  expect(await firm.call(getExportSettings, { params })).toMatchObject({
    choices: { version: '4.0' },
    producer: { name: 'Larch' },
  });
  expect(await other.call(getExportSettings, { params })).toMatchObject({
    choices: { version: '4.2', delimiter: 'pipe' },
    producer: null,
  });
  expect(await firm.exported('emt')).toMatchObject([
    { '00001_EMT_Version': 'V4.2', '00002_EMT_Producer_Name': 'Larch' },
  ]);
});
