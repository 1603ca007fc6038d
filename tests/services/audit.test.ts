import { expect, it } from 'vitest';
import { read, utils } from 'xlsx';
import {
  applyFixes,
  confirmImport,
  getAudit,
  getFixes,
  getPreview,
  getReport,
  rerunImport,
} from '@/lib/contract/endpoints/audit';
import { updateField } from '@/lib/contract/endpoints/coverage';
import { putDefaults } from '@/lib/contract/endpoints/gaps';
import { forgetMapping, listSavedMappings, updateMapping } from '@/lib/contract/endpoints/mappings';
import { useDatabase } from '../support/database';
import { A, B, C, EMT, type HubFirm, hubFirm, LIST } from './firm';

useDatabase();

const AMBIGUOUS = LIST.replace('2015-03-16', '03/04/2020').replace('2018-11-20', '05/06/2014');
const launchDate = async (firm: HubFirm) => (await firm.row('openfunds', A))?.OFST010240 ?? '';
const remap = (firm: HubFirm, body: object) =>
  firm.call(updateMapping, { body: { data_type: 'static_data', ...body } });

it('a held column stays out of the export until its question is answered, and the answer is remembered', async () => {
  const firm = await hubFirm();
  const { import_id, questions, ready_isins } = await firm.upload(AMBIGUOUS);
  expect([ready_isins, await launchDate(firm), questions.length]).toEqual([0, '[IGNORE]', 1]);

  await remap(firm, { import_id, original_field: questions[0].column, ...questions[0].answers[1].choice });
  expect(await launchDate(firm)).toBe('2020-03-04');
  expect(await firm.onImport(getAudit, import_id)).toMatchObject({ ready_isins: 2, questions: [] });

  expect((await firm.upload(AMBIGUOUS.replace('03/04', '07/08'))).questions).toEqual([]);
  expect(await launchDate(firm)).toBe('2020-07-08');
});

it('confirming takes held values as read, for this import alone', async () => {
  const firm = await hubFirm();
  const file = `${EMT.isin},${EMT.ongoing}\n${A},0.35\n`;
  await firm.onImport(confirmImport, (await firm.upload(file)).import_id);
  expect((await firm.row('emt', A))?.[EMT.ongoing]).toBe('0.35');
  expect((await firm.upload(file.replace('0.35', '0.45'))).questions).toHaveLength(1);
});

it('a user can point at an ISIN column that was not recognised, but not take the only one away', async () => {
  const firm = await hubFirm();
  const { import_id, success, error } = await firm.upload(`iNAV ISIN,Fund Name\n${A},Larch Global Equity\n`);
  expect([success, error, await firm.coverage()]).toEqual([false, expect.stringContaining('ISIN'), []]);
  await remap(firm, { import_id, original_field: 'iNAV ISIN', mapped_field: 'isin' });
  expect(await firm.coverage()).toMatchObject([{ isin: A, fund_name: 'Larch Global Equity' }]);

  const body = { data_type: 'static_data', import_id, original_field: 'iNAV ISIN', mapped_field: null };
  expect((await firm.attempt(updateMapping, { body })).status).toBe(422);
  expect((await firm.call(listSavedMappings)).rows).toMatchObject([{ target: { key: 'isin' } }]);
});

it('the latest choice of a field takes it from the column chosen before', async () => {
  const firm = await hubFirm();
  await firm.upload(`isin,zq1,xq7\n${A},Weir Audit,Brook Audit\n`);
  await remap(firm, { original_field: 'xq7', mapped_field: 'OFST001600' });
  await remap(firm, { original_field: 'zq1', mapped_field: 'OFST001600' });
  expect((await firm.row('openfunds', A))?.OFST001600).toBe('Weir Audit');
});

it('an answer about a few held cells reaches all of them, outlasts a confirmation, and is forgotten by next month', async () => {
  const firm = await hubFirm();
  const file = `OFST020000,OFST452200\n${A},0.012\n${B},0.35\n${C},0.009\nLU9200001014,0.004\nLU9200001022,45\nLU9200001030,0.007`;
  const { import_id } = await firm.upload(file);
  const edit = { data_type: 'static_data', original_field: 'OFST452200', import_id, held_as: ['percent'] };
  await firm.call(updateMapping, { body: edit });
  await firm.onImport(confirmImport, import_id, { body: {} });
  expect((await firm.row('openfunds', B))?.OFST452200).toBe('0.0035');
  expect((await firm.upload(file.replace('0.35', '0.36'))).questions[0].examples).toContain('0.36');
});

it('a column can fill further fields, next month too, until the mapping is forgotten', async () => {
  const firm = await hubFirm();
  const month = (charge: string) => firm.upload(`isin,fund_name,Ongoing Charges\n${A},Larch Global Equity,${charge}\n`);
  await month('1.52%');
  await remap(firm, {
    original_field: 'Ongoing Charges',
    also: [{ data_type: 'emt_data', field: 'gross_ongoing_costs' }],
  });
  await month('1.48%');
  expect([(await firm.row('openfunds', A))?.OFST452200, (await firm.row('emt', A))?.[EMT.ongoing]]).toEqual([
    '0.0148',
    '0.0148',
  ]);

  await firm.onImport(forgetMapping, (await firm.call(listSavedMappings)).rows[0].id);
  await month('1.40%');
  expect((await firm.row('emt', A))?.[EMT.ongoing]).toBe('0.0148');
});

it('refreshing applies mappings that were saved since', async () => {
  const firm = await hubFirm();
  const first = await firm.upload(`isin,xq7\n${A},Brook Audit\n`);
  await firm.upload(`isin,xq7\n${B},Weir Audit\n`);
  await remap(firm, { original_field: 'xq7', mapped_field: 'OFST001600' });
  await firm.onImport(rerunImport, first.import_id);
  expect((await firm.row('openfunds', A))?.OFST001600).toBe('');
  await firm.onImport(rerunImport, first.import_id, { body: { mapping: 'refresh' } });
  expect((await firm.row('openfunds', A))?.OFST001600).toBe('Brook Audit');
});

it('the audit and the preview follow edits', async () => {
  const firm = await hubFirm();
  const { import_id } = await firm.upload(LIST.replace('2018-11-20', '2018-11-31'));
  const faulty = await firm.onImport(getPreview, import_id, { query: { only: 'findings' } });
  expect(faulty).toMatchObject({ total: 1, rows: [{ isin: B, place: 'row 3' }] });
  expect(faulty.rows[0].cells[4]).toMatchObject({ original: '2018-11-31', state: 'invalid', field: 'launch_date' });

  await firm.edit('static_data', B, 'launch_date', '30 Nov 2018');
  expect(await firm.onImport(getAudit, import_id)).toMatchObject({
    ready_isins: 2,
    validation_results: { overall_quality: 100, timeliness_score: null },
  });
  const { rows } = await firm.onImport(getPreview, import_id, { query: { offset: '1' } });
  expect(rows[0].cells[4]).toMatchObject({ original: '2018-11-31', value: '2018-11-30', edited: true });
});

it('the picked fixes apply together, or not at all', async () => {
  const firm = await hubFirm();
  await firm.call(putDefaults, {
    body: { rows: [{ data_type: 'static_data', field: 'fund_group_name', value: 'Larch' }] },
  });
  const { import_id } = await firm.upload(
    AMBIGUOUS.replaceAll(',Larch\n', ',\n')
      .replace(',IE,', ',Irelnd,')
      .replace(',LU,EUR', ',LU,')
      .replace('fund_currency', 'share_class_currency'),
  );
  await firm.upload(`${EMT.isin},00040_Financial_Instrument_Currency\n${A},CHF\n`);
  const { fixes } = await firm.onImport(getFixes, import_id);
  const pick = (kind: string) => ({ id: fixes.findLast((fix) => fix.kind === kind).id });
  const picks = ['reading', 'nearest_value', 'other_standard', 'firm_default'].map(pick);
  expect(fixes.find(({ kind }) => kind === 'nearest_value').examples).toEqual([
    { isin: B, before: 'Irelnd', after: 'IE' },
  ]);

  const stale = await firm.attempt(applyFixes, {
    params: { id: import_id },
    body: { fixes: [...picks, { id: 'gone' }] },
  });
  expect([stale.status, await launchDate(firm)]).toEqual([409, '[IGNORE]']);

  expect((await firm.onImport(applyFixes, import_id, { body: { fixes: picks } })).ready_isins).toBe(2);
  expect(await firm.exported('openfunds')).toMatchObject([
    { OFST010010: 'IE', OFST001000: 'Larch' },
    { OFST010240: '2020-03-04', OFST020540: 'CHF' },
  ]);
});

it('each ISIN is offered its own country as a missing domicile, and one of no country is not', async () => {
  const firm = await hubFirm();
  const { import_id } = await firm.upload(
    `isin,fund_name\n${A},Larch Equity\n${B},Larch Bond\nXS9000000000,Larch Note`,
  );
  const { id, count } = (await firm.onImport(getFixes, import_id)).fixes.find(({ kind }) => kind === 'from_isin');
  expect(count).toBe(2);
  await firm.onImport(applyFixes, import_id, { body: { fixes: [{ id }] } });
  expect((await firm.exported('openfunds')).map((row) => row.OFST010010)).toEqual(['IE', 'LU', '']);
});

it('a country that does not exist is refused in an edit and in a mapping', async () => {
  const firm = await hubFirm();
  await firm.upload(AMBIGUOUS);
  const [data_type, field] = ['static_data', 'country_registration_date(UK)'];
  const answers = [
    await firm.attempt(updateField, { body: { data_type, isin: A, field, value: '2020-02-20' } }),
    await firm.attempt(updateMapping, { body: { data_type, original_field: 'launch_date', mapped_field: field } }),
  ];
  const refusal = { status: 422, text: expect.stringContaining('UK is not the ISO 3166 code') };
  expect(answers).toMatchObject([refusal, refusal]);
});

it('older rows can be applied as a fix', async () => {
  const firm = await hubFirm();
  const month = (date: string, cost: string) =>
    firm.upload(`${EMT.isin},${EMT.date},${EMT.ongoing}\n${A},${date},${cost}\n`);
  await month('2026-09-30', '0.015');
  const { import_id, counts } = await month('2026-01-31', '0.019');
  expect(counts.older_not_applied).toBe(1);
  await firm.onImport(applyFixes, import_id, { body: { fixes: [{ id: 'older' }] } });
  expect((await firm.row('emt', A))?.[EMT.ongoing]).toBe('0.019');
});

it("the Excel report has the user's rows, their findings, and a comment on the faulty cell", async () => {
  const firm = await hubFirm();
  const { import_id } = await firm.upload(
    LIST.replace('2018-11-20', '2018-11-31').replace('Larch Global Equity', '=1+2'),
  );
  const { bytes } = await firm.attempt(getReport, { params: { id: import_id, format: 'xlsx' } });
  const [sheet] = Object.values(read(bytes).Sheets);
  expect(utils.sheet_to_json(sheet)).toMatchObject([
    { fund_name: '=1+2' },
    { launch_date: '2018-11-31', Findings: expect.stringContaining('ERROR') },
  ]);
  expect([sheet.B2.t, sheet.B2.f, sheet.E2.c]).toEqual(['s', undefined, undefined]);
  expect(sheet.E3.c[0].t).toContain('2018-11-31');
});

it('a long text that is cut short for a sample stays storable, wherever the cut falls', async () => {
  const firm = await hubFirm();
  const long = '📈'.repeat(100);
  await firm.upload(`isin,fund_name,launch_date\n${A},${long},${long}\n${B},x${long},x${long}\n`);
  await remap(firm, { original_field: 'fund_name', mapped_field: 'full_share_class_name' });
  expect((await firm.row('openfunds', B))?.OFST020060).toBe(`x${long}`);
});
