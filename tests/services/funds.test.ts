import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { read, utils, write } from 'xlsx';
import { getCoverage, getReadiness } from '@/lib/contract/endpoints/coverage';
import { getExportSummary } from '@/lib/contract/endpoints/exports';
import { closeFund, getFund, updateFields } from '@/lib/contract/endpoints/funds';
import { getGaps, getRequestSheet, previewStart, putDefaults, startRecords } from '@/lib/contract/endpoints/gaps';
import { useDatabase } from '../support/database';
import { A, B, EMT, hubFirm, LIST } from './firm';

useDatabase();

const sample = (name: string) => readFileSync(`samples/${name}`);
const [FIRST, WITHOUT_TRANSACTION_COSTS] = ['LU9200001014', 'LU9200001048'];

it('coverage searches, filters, sorts and pages', async () => {
  const firm = await hubFirm();
  await firm.upload(LIST.replace('Larch Euro Bond,IE', '100% Bond,'));
  const isins = async (query) => (await firm.coverage(query)).map(({ isin }) => isin);
  expect(await isins({ search: 'global eq' })).toEqual([A]);
  expect(await isins({ search: '%' })).toEqual([B]);
  expect(await isins({ search: '0021' })).toEqual([B]);
  expect(await isins({ static_data: 'not_ready' })).toEqual([B]);
  expect(await isins({ static_data: 'ready', emt_data: 'no_data' })).toEqual([A]);
  expect(await isins({ sort: 'fund_name', direction: 'desc' })).toEqual([A, B]);
  expect(await firm.call(getCoverage, { query: { limit: '1', offset: '1' } })).toMatchObject({
    total: 2,
    rows: [{ isin: A }],
  });
  expect((await firm.call(getReadiness, { params: { isin: B, dataType: 'static_data' } })).blockers).toMatchObject([
    { field: { key: 'fund_domicile' } },
  ]);
});

it('an export warns of an ISIN whose costs are over a year old, though its row is current, until it is closed', async () => {
  const firm = await hubFirm();
  const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
  await firm.upload(`${EMT.isin},${EMT.date},${EMT.ongoing},07160_Ex_Ante_Costs_Reference_Date
${A},${daysAgo(10)},0.01,${daysAgo(400)}
${B},${daysAgo(10)},0.01,${daysAgo(300)}`);
  const summary = () => firm.call(getExportSummary, { params: { standard: 'emt' }, body: {} });
  expect(await summary()).toMatchObject({ with_data: 2, stale: 1 });
  await firm.call(closeFund, { params: { isin: A }, body: { closed_from: daysAgo(5) } });
  expect(await summary()).toMatchObject({ with_data: 2, stale: 0 });
});

it('exports hold the scope and the selection asked for, and say so beforehand', async () => {
  const firm = await hubFirm();
  await firm.uploadAll({ 'list.csv': LIST, 'emt.csv': sample('emt.csv') });
  expect(await firm.call(getExportSummary, { params: { standard: 'emt' }, body: {} })).toMatchObject({
    all: 11,
    with_data: 9,
    ready: 7,
  });
  expect(await firm.exported('emt', { scope: 'ready' })).toHaveLength(7);
  expect(await firm.exported('emt', { isins: [FIRST, A] })).toMatchObject([{ [EMT.isin]: FIRST }]);
  expect(await firm.exported('emt', { isins: [A], scope: 'all' })).toMatchObject([
    {
      '00030_Financial_Instrument_Name': 'Larch Global Equity',
      '00040_Financial_Instrument_Currency': 'EUR',
      [EMT.ongoing]: '',
    },
  ]);
});

it('a list becomes a Ready EMT from its facts, the defaults and typed values', async () => {
  const firm = await hubFirm();
  await firm.upload(
    `isin,full_share_class_name,share_class_currency,Ongoing Charges\n${A},Larch Global Equity A,EUR,1.52%\n`,
  );
  await firm.call(putDefaults, {
    body: { rows: [{ data_type: 'emt_data', field: 'manufacturer_name', value: 'Larch ManCo' }] },
  });
  const request = { params: { dataType: 'emt_data' }, body: { isins: [A], sections: ['emt_data_reporting_ex_ante'] } };
  const { offers } = await firm.call(previewStart, request);
  expect(offers.map(({ field, relation, taken }) => [field.key, relation, taken])).toEqual(
    expect.arrayContaining([
      ['name', 'same', true],
      ['manufacturer_name', 'default', true],
      ['gross_ongoing_costs', 'related', false],
    ]),
  );
  expect(await firm.exported('emt')).toEqual([]);

  const body = { ...request.body, offers: offers.map(({ id }) => id) };
  const { remaining } = await firm.call(previewStart, { ...request, body });
  const answers = { date: '2026-11-30', yes_no: 'N', decimal: '0.1%', code: 'U' };
  const typed = remaining.map(({ field }) => ({ field: field.key, value: answers[field.type] }));
  const further = (await firm.call(previewStart, { ...request, body: { ...body, values: typed } })).remaining;
  const values = [...typed, ...further.map(({ field }) => ({ field: field.key, value: answers[field.type] }))];
  expect(await firm.call(startRecords, { ...request, body: { ...body, values } })).toMatchObject({
    ready: 1,
    remaining: [],
  });
  expect(await firm.exported('emt', { scope: 'ready' })).toMatchObject([
    { [EMT.ongoing]: '0.0152', '00070_Financial_Instrument_Manufacturer_Name': 'Larch ManCo' },
  ]);
});

it('a preview names the values that it cannot take and counts the others, and the start refuses them', async () => {
  const firm = await hubFirm();
  await firm.upload(LIST);
  const values = [
    { field: 'manufacturer_name', value: 'Larch ManCo' },
    { field: 'gross_ongoing_costs', value: '150%' },
    { field: '00050', value: '2026-13' },
  ];
  const request = { params: { dataType: 'emt_data' }, body: { isins: [A], values } };
  const { refused, remaining } = await firm.call(previewStart, request);
  expect(refused.map(({ field }) => field)).toEqual(['gross_ongoing_costs', '00050']);
  expect(remaining.map(({ field }) => field.key)).toContain('gross_ongoing_costs');
  expect(remaining.map(({ field }) => field.key)).not.toContain('manufacturer_name');
  expect((await firm.attempt(startRecords, request)).status).toBe(422);
  expect(await firm.exported('emt')).toEqual([]);
});

it('the defaults are offered to open ISINs without a record, or held back by a field that has one', async () => {
  const firm = await hubFirm();
  await firm.upload(LIST);
  const offered = async () =>
    (await firm.call(getGaps)).standards.map(({ lacking_defaults }) => lacking_defaults.isins.toSorted());
  const start = (offers?: string[]) =>
    firm.call(startRecords, { params: { dataType: 'emt_data' }, body: { isins: [A], offers } });
  expect(await offered()).toEqual([[], [], []]);

  await firm.call(putDefaults, {
    body: { rows: [{ data_type: 'emt_data', field: 'manufacturer_name', value: 'Larch ManCo' }] },
  });
  await start([]);
  expect(await offered()).toEqual([[], [A, B].toSorted(), []]);
  await start();
  expect(await offered()).toEqual([[], [B], []]);
  await firm.call(closeFund, { params: { isin: B }, body: { closed_from: '2020-01-31' } });
  expect(await offered()).toEqual([[], [], []]);
});

it('a narrative given without a language shows as shared in each language', async () => {
  const firm = await hubFirm();
  await firm.upload(LIST);
  const values = [
    { field: '04040', value: 'Long-term growth' },
    { field: 'reference_language', value: 'deu' },
  ];
  await firm.call(startRecords, { params: { dataType: 'ept_data' }, body: { isins: [A], values } });
  const { records } = await firm.call(getFund, { params: { isin: A } });
  const shared = records.flatMap(({ sections }) =>
    sections.flatMap(({ cells }) => cells.filter((cell) => cell.shared)),
  );
  expect(shared).toMatchObject([{ value: 'Long-term growth', field: { key: expect.stringContaining('(deu)') } }]);
});

it('a field is set for a selection, or only where it is empty; a doubtful value is refused', async () => {
  const firm = await hubFirm();
  await firm.upload(LIST.replace('IE,EUR', 'IE,'));
  const body = { isins: [A, B, B], data_type: 'static_data', field: 'fund_currency', value: 'usd', only_empty: true };
  expect((await firm.call(updateFields, { body })).updated).toBe(1);
  expect((await firm.exported('openfunds')).map((row) => row.OFST010410)).toEqual(['USD', 'EUR']);
  expect((await firm.attempt(updateFields, { body: { ...body, field: 'ongoing_charges', value: '1.5' } })).status).toBe(
    422,
  );
});

it('from its closing date a share class leaves the EPT, and its EMT keeps only the ex-post costs', async () => {
  const firm = await hubFirm();
  await firm.uploadAll({ 'emt.csv': sample('emt.csv'), 'ept.xlsx': sample('ept.xlsx') });
  const close = (closed_from: string | null) =>
    firm.call(closeFund, { params: { isin: FIRST }, body: { closed_from } });
  const open = await firm.row('emt', FIRST);

  await close('2999-01-01');
  expect(await firm.coverage({ isins: FIRST })).toMatchObject([{ emt_ready: true, ept_ready: true }]);
  await close('2020-01-01');
  expect(await firm.coverage({ isins: FIRST })).toMatchObject([{ emt_ready: true, ept_ready: false }]);
  expect(await firm.row('ept', FIRST)).toBeUndefined();
  expect(await firm.row('emt', FIRST)).toMatchObject({
    [EMT.ongoing]: '',
    '01010_Investor_Type_Retail': '',
    '00007_EMT_Data_Reporting_Ex_Ante': 'N',
    [EMT.exPost]: open?.[EMT.exPost],
  });
  await close(null);
  expect((await firm.row('emt', FIRST))?.[EMT.ongoing]).toBe(open?.[EMT.ongoing]);
});

it("an EPT's narratives are shown and edited by language", async () => {
  const firm = await hubFirm();
  await firm.uploadAll({ 'ept.xlsx': sample('ept.xlsx') });
  await firm.edit('ept_data', FIRST, 'investment_objective(deu)', 'Wachstum');
  const { sections, languages } = (await firm.call(getFund, { params: { isin: FIRST } })).records[2];
  const objectives = sections
    .flatMap(({ cells }) => cells)
    .filter(({ field }) => field.key.startsWith('investment_objective'));
  expect([languages, objectives.map(({ source }) => source)]).toEqual([
    ['deu', 'eng'],
    ['edit', 'file'],
  ]);
  const rows = await firm.exported('ept', { isins: [FIRST] });
  expect(rows.map((row) => row['04040_Investment_Objective_Portfolio'] === 'Wachstum')).toEqual([true, false]);
});

it('a request sheet asks for the gaps, and filled in closes them and clears nothing', async () => {
  const firm = await hubFirm();
  await firm.uploadAll({ 'emt.csv': sample('emt.csv') });
  const before = await firm.row('emt', WITHOUT_TRANSACTION_COSTS);
  expect((await firm.call(getGaps)).standards[1]).toMatchObject({
    ready: 7,
    not_ready: 2,
    fields: [{ field: { code: EMT.ongoing } }, { field: { code: EMT.transaction } }],
  });

  const workbook = read((await firm.attempt(getRequestSheet, { body: { data_type: 'emt_data' } })).bytes);
  const sheet = workbook.Sheets.Request;
  expect([sheet.A4.v, sheet.C1.v, sheet.D1.v]).toEqual([WITHOUT_TRANSACTION_COSTS, EMT.ongoing, EMT.transaction]);
  utils.sheet_add_aoa(
    sheet,
    [
      [null, '0.21%'],
      ['0.49%', null],
    ],
    { origin: 'C4' },
  );
  const [result] = (await firm.uploadAll({ 'answer.xlsx': write(workbook, { type: 'buffer' }) })).file_results;

  expect(result.counts).toMatchObject({ rejected_rows: 0, values_filled: 1, values_changed: 1, values_cleared: 0 });
  expect(await firm.row('emt', WITHOUT_TRANSACTION_COSTS)).toEqual({
    ...before,
    [EMT.transaction]: '0.0021',
    '00005_File_Generation_Date_And_Time': expect.any(String),
  });
  expect((await firm.call(getGaps)).standards[1]).toMatchObject({ ready: 9, fields: [] });
});
