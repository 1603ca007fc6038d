import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { closeFund, getHistory, previewFields, updateFields } from '@/lib/contract/endpoints/funds';
import { getDefaults, previewStart, putDefaults, startRecords } from '@/lib/contract/endpoints/gaps';
import { previewReplacement, replaceInNames } from '@/lib/contract/endpoints/ranges';
import { useDatabase } from '../support/database';
import { A, B, dayFromToday, EMT, hubFirm, LIST } from './firm';

useDatabase();

const CHARGES = `isin,full_share_class_name,Ongoing Charges\n${A},Larch Equity A,0.78%\n${B},Larch Bond A,\n`;
const RELATED = '07100:openfunds:OFST452200';
const emt = (body: object) => ({ params: { dataType: 'emt_data' }, body: { isins: [A, B], ...body } });

async function firmWith(file: string) {
  const firm = await hubFirm();
  await firm.upload(file);
  async function clash(...asked: Parameters<typeof firm.attempt>) {
    const { status, data } = await firm.attempt(...asked);
    expect(status).toBe(409);
    return data.detail;
  }
  return { ...firm, clash };
}

it('an edit that asks first stores nothing until it is confirmed', async () => {
  const firm = await firmWith(CHARGES);
  const edit = (value: string, more = {}) =>
    firm.edit('static_data', A, 'ongoing_charges', value, { ask_first: true, ...more });
  expect(await edit('45%')).toMatchObject({ question: expect.stringContaining('45'), value: '0.0078', state: 'ok' });
  expect((await edit('1%', { effective_from: dayFromToday(400) })).question).toContain('more than a year ahead');
  const query = { data_type: 'static_data', field: 'ongoing_charges' };
  expect((await firm.call(getHistory, { params: { isin: A }, query })).entries).toHaveLength(1);

  expect(await edit('45%', { confirmed: true })).toMatchObject({ question: null, value: '0.45', state: 'ok' });
});

it.each([
  ['an offer ticked after the answer gives way to it', [], 0, ['0.005', '0.005']],
  ['an answer to what an offer left empty goes only there', [RELATED], 1, ['0.0078', '0.005']],
])('in a start, %s', async (_name, after, offered, saved) => {
  const firm = await firmWith(CHARGES);
  const request = emt({ offers: [RELATED], values: [{ field: 'gross_ongoing_costs', value: '0.5%', after }] });
  const { offers, answers } = await firm.call(previewStart, request);
  expect(offers.find(({ id }) => id === RELATED).isins).toBe(offered);
  expect(answers).toEqual([{ field: 'gross_ongoing_costs', isins: 2 - offered }]);
  await firm.call(startRecords, request);
  expect([(await firm.row('emt', A))?.[EMT.ongoing], (await firm.row('emt', B))?.[EMT.ongoing]]).toEqual(saved);
});

it("a start names a colleague's value and switch, and saves nothing, not even a default", async () => {
  const firm = await firmWith(CHARGES);
  const { state } = await firm.call(previewStart, emt({}));
  await firm.edit('emt_data', B, 'gross_ongoing_costs', '0.9%');
  await firm.edit('emt_data', B, '00006', 'N');
  const values = [{ field: 'gross_ongoing_costs', value: '0.5%', as_default: true }];

  const detail = await firm.clash(startRecords, emt({ values, expected: state }));
  expect(detail).toContain(`Gross Ongoing Costs is now 0.9% for ${B}.`);
  expect(detail).toContain(`Target Market is now N for ${B}.`);
  expect(await firm.row('emt', A)).toBeUndefined();
  expect((await firm.call(getDefaults)).rows).toEqual([]);

  const again = await firm.call(previewStart, emt({ values }));
  expect(again.sections.map(({ overrules }) => overrules)).toEqual([1, 0, 0]);
  await firm.call(startRecords, emt({ values, expected: again.state }));
  expect((await firm.call(getDefaults)).rows).toMatchObject([{ value: '0.005' }]);
});

it('a start clashes with a change of a fact only if it copies that fact', async () => {
  const firm = await firmWith(CHARGES);
  const { state: expected } = await firm.call(previewStart, emt({}));
  await firm.edit('static_data', A, 'ongoing_charges', '0.8%');
  expect(await firm.clash(startRecords, emt({ offers: [RELATED], expected }))).toContain(`0.8% for ${A}`);
  await firm.call(startRecords, emt({ offers: [], expected }));
});

it('a language goes only to the records that have none, in a start and in a bulk edit', async () => {
  const firm = await firmWith(LIST);
  await firm.uploadAll({ 'ept.xlsx': readFileSync('samples/ept.xlsx') });
  const isins = (await firm.coverage()).map(({ isin }) => isin);
  const before = await firm.exported('ept');
  const ready = (await firm.coverage({ ept_data: 'ready' })).length;
  const language = { field: 'reference_language', value: 'fra' };
  await firm.call(startRecords, {
    params: { dataType: 'ept_data' },
    body: { isins: isins.filter((isin) => isin !== B), values: [language] },
  });
  const body = { isins, data_type: 'ept_data', ...language, only_empty: true };
  expect((await firm.call(updateFields, { body })).updated).toBe(1);

  expect(await firm.exported('ept')).toHaveLength(before.length + 2);
  expect(await firm.coverage({ ept_data: 'ready' })).toHaveLength(ready);
});

it('the second of two people to save the defaults, or a closing date, is told what the first saved', async () => {
  const firm = await firmWith(LIST);
  const named = (value: string) => [{ data_type: 'emt_data', field: 'manufacturer_name', value }];
  await firm.call(putDefaults, { body: { rows: named('Larch ManCo'), expected: [] } });
  expect(await firm.clash(putDefaults, { body: { rows: [], expected: [] } })).toContain('is now Larch ManCo');
  await firm.call(putDefaults, { body: { rows: named('Elm'), expected: named('Larch ManCo') } });

  const closing = (closed_from: string) => ({ params: { isin: A }, body: { closed_from, expected: null } });
  await firm.call(closeFund, closing('2030-01-31'));
  expect(await firm.clash(closeFund, closing('2031-01-31'))).toContain('closed from 2030-01-31');
});

it('a bulk edit and a renaming show the present values, and name one that has changed since', async () => {
  const firm = await firmWith(LIST.replace('IE,EUR', 'IE,'));
  const target = { isins: [A, B], data_type: 'static_data', field: 'fund_currency' };
  const present = await firm.call(previewFields, { body: target });
  expect(present).toMatchObject({ empty: 1, filled: 1, values: [{ value: 'EUR', isins: 1 }] });
  const renaming = { isins: [A, B], find: 'Larch', replace: 'Elm' };
  const names = await firm.call(previewReplacement, { body: renaming });

  await firm.edit('static_data', B, 'fund_currency', 'CHF');
  const body = { ...target, value: 'USD', expected: present.state };
  expect(await firm.clash(updateFields, { body })).toContain(`Fund Currency is now CHF for ${B}.`);
  expect((await firm.row('openfunds', A))?.OFST010410).toBe('EUR');

  await firm.edit('static_data', A, 'fund_name', 'Larch World');
  const stale = { body: { ...renaming, expected: names.state } };
  expect(await firm.clash(replaceInNames, stale)).toContain(`Larch World for ${A}`);
});
