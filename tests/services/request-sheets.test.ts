import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { read, utils, write } from 'xlsx';
import { getPreview } from '@/lib/contract/endpoints/audit';
import { removeFund } from '@/lib/contract/endpoints/funds';
import { getRequestSheet } from '@/lib/contract/endpoints/gaps';
import { listSavedMappings, updateMapping } from '@/lib/contract/endpoints/mappings';
import { fieldOf, findField } from '@/lib/standards/fields';
import { useDatabase } from '../support/database';
import { soundRecord } from '../support/sound-records';
import { A, B, EMT, type HubFirm, hubFirm, LIST } from './firm';

useDatabase();

/** A request sheet, with a way to fill it in by ISIN and official code, and upload it. */
async function askFor(firm: HubFirm, body: object) {
  const { status, bytes } = await firm.attempt(getRequestSheet, { body });
  expect(status).toBe(200);
  const sheet = () => read(bytes, { cellNF: true, sheetStubs: true });
  const [codes, , hints, ...rows] = utils.sheet_to_json<string[]>(sheet().Sheets.Request, { header: 1 });
  const at = (isin: string, code: string) =>
    utils.encode_cell({ r: rows.findIndex(([own]) => own === isin) + 3, c: codes.indexOf(code) });
  async function answer(answers: Record<string, Record<string, unknown>>, fields = {}) {
    const book = sheet();
    for (const [isin, cells] of Object.entries(answers))
      for (const [code, value] of Object.entries(cells))
        book.Sheets.Request[at(isin, code)] = typeof value === 'string' ? { t: 's', v: value } : value;
    return (await firm.uploadAll({ 'answer.xlsx': write(book, { type: 'buffer' }) }, fields)).file_results[0];
  }
  const cell = (isin: string, code: string) => sheet().Sheets.Request[at(isin, code)];
  return { codes: codes.slice(2), hintOf: (code: string) => hints[codes.indexOf(code)], cell, answer };
}

const [FIRST, SECOND] = ['LU9200001014', 'LU9200001022'];

/** The sample EMT, with a cost of each of two ISINs cleared by an edit. */
async function withGaps() {
  const firm = await hubFirm();
  await firm.upload(readFileSync('samples/emt.csv'));
  const before = await firm.row('emt', FIRST);
  await firm.edit('emt_data', FIRST, EMT.ongoing, '');
  await firm.edit('emt_data', SECOND, EMT.transaction, '');
  return { firm, before, sheet: await askFor(firm, { data_type: 'emt_data', isins: [FIRST, SECOND] }) };
}

it('a percent cell restores the value that an edit cleared, and a blank erases nothing', async () => {
  const { firm, before, sheet } = await withGaps();
  const { z } = sheet.cell(FIRST, EMT.ongoing);
  expect(z).toMatch(/%$/);
  const typed = { t: 'n', v: Number(before[EMT.ongoing]), z };
  const { counts } = await sheet.answer({ [FIRST]: { [EMT.ongoing]: typed } }, { blank_cells: 'erase' });
  expect(counts).toMatchObject({ values_filled: 1, values_changed: 0, values_cleared: 0 });
  expect(await firm.row('emt', FIRST)).toMatchObject({
    [EMT.ongoing]: before[EMT.ongoing],
    [EMT.transaction]: before[EMT.transaction],
  });
});

it('a bare number is asked about as a percentage, and the answer is not remembered', async () => {
  const { firm, sheet } = await withGaps();
  const { import_id, questions } = await sheet.answer({ [FIRST]: { [EMT.ongoing]: '0.05' } });
  expect(questions[0].answers.map(({ reads }) => reads)).toEqual([['0.05%'], ['5%']]);
  expect((await firm.row('emt', FIRST))?.[EMT.ongoing]).toBe('');

  const { choice } = questions[0].answers[0];
  await firm.call(updateMapping, {
    body: { data_type: 'emt_data', import_id, original_field: EMT.ongoing, ...choice },
  });
  expect((await firm.row('emt', FIRST))?.[EMT.ongoing]).toBe('0.0005');
  expect((await firm.call(listSavedMappings)).rows).toEqual([]);
});

it('the rows of labels and hints are never taken for funds', async () => {
  const firm = await hubFirm();
  await firm.upload(LIST.replaceAll(',Larch\n', ',\n'));
  const sheet = await askFor(firm, { data_type: 'static_data' });
  const result = await sheet.answer({ [A]: { OFST001000: 'Larch' }, [B]: { OFST001000: 'Larch' } });
  expect(result).toMatchObject({ ready_isins: 2, counts: { rows: 2, rejected_rows: 0 }, skipped_sheets: [] });
  expect(result.validation_results.validation_errors).toEqual([]);
});

it.each([
  ['emt', 'emt_data'],
  ['ept', 'ept_data'],
] as const)('one round of answers makes an %s Ready, from none at all', async (standard, data_type) => {
  const firm = await hubFirm();
  await firm.upload(LIST);
  const sheet = await askFor(firm, { data_type, isins: [A, B] });
  const { values } = soundRecord(standard);
  const answers = sheet.codes.flatMap((code) => {
    const field = findField(standard, code);
    const value = values[field.id] ?? values[`${field.id}(eng)`];
    return value ? [[code, field.unit === 'fraction' ? { t: 'n', v: Number(value), z: '0.00%' } : value]] : [];
  });
  const result = await sheet.answer({ [A]: Object.fromEntries(answers) });
  expect(result.validation_results.validation_errors.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(result).toMatchObject({ ready_isins: 1, persisted_isins: [A] });
  expect(await firm.row(standard, B)).toBeUndefined();
  expect(sheet.codes.filter((code) => sheet.hintOf(code).startsWith('Only if ')).length).toBeGreaterThan(0);
});

it('a sheet brings no removed ISIN back, and says so if its row was answered', async () => {
  const { firm, sheet } = await withGaps();
  await firm.call(removeFund, { params: { isin: SECOND } });
  const first = { [FIRST]: { [EMT.ongoing]: '1.2%' } };
  expect((await sheet.answer(first)).counts).toMatchObject({ isins: 1, rejected_rows: 0 });

  const result = await sheet.answer({ ...first, [SECOND]: { [EMT.transaction]: '0.2%' } });
  expect(result.validation_results.validation_errors[0]).toMatchObject({ rule: 'row.unknown', count: 1 });
  const { rows } = await firm.onImport(getPreview, result.import_id, { query: { rule: 'row.unknown' } });
  expect(rows[0].findings[0].message).toContain(SECOND);
  expect((await firm.coverage()).map(({ isin }) => isin)).not.toContain(SECOND);
});

it("a structured security's cost is taken as the amount that it is", async () => {
  const firm = await hubFirm();
  const [type, quotation, entry] = ['00060', '00096', '07020'].map((id) => fieldOf('emt', id).code);
  await firm.upload(`${EMT.isin},${type},${quotation},${EMT.ongoing}\n${A},S,U,1.5\n`);
  const sheet = await askFor(firm, { data_type: 'emt_data', fields: [entry] });
  expect(sheet.cell(A, entry).z).toBe('@');
  expect((await sheet.answer({ [A]: { [entry]: '12.5' } })).questions).toEqual([]);
  expect((await firm.row('emt', A))?.[entry]).toBe('12.5');
});
