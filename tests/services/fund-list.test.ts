import { beforeAll, expect, it } from 'vitest';
import { getColumnValues, listFunds } from '@/lib/contract/endpoints/coverage';
import { getFund, getSources } from '@/lib/contract/endpoints/funds';
import { useDatabase } from '../support/database';
import { A, B, C, dayFromToday, EMT, type HubFirm, hubFirm } from './firm';

useDatabase();

let firm: HubFirm;
beforeAll(async () => {
  firm = await hubFirm();
  const list = `ISIN,Full Share Class Name,ManCo,Share Class Currency,Ongoing Charges,SRRI,04010_Risk_Tolerance_PRIIPS_Methodology
${A},Larch Equity,Société Larch,EUR,1.2%,6,4
${B},Larch Bond,alder,USD,0.35%,3,`;
  await firm.uploadAll({ 'list.csv': list }, { sender: 'Larch ManCo' });
  const emt = `${EMT.isin},${EMT.date},00040_Financial_Instrument_Currency,${EMT.ongoing}\n${C},${dayFromToday(-9)},EUR,0.009`;
  await firm.uploadAll({ 'emt.csv': emt });
}, 60_000);

const listed = async (body: object) => (await firm.call(listFunds, { body })).rows;
const isins = async (body: object) => (await listed(body)).map(({ isin }) => isin);
const where = (test: object) => isins({ selection: { where: [test] } });

it('a key fact comes from whichever standard has it, and says when a related field stands in', async () => {
  const columns = [{ field: 'ongoing_costs' }, { field: 'risk_class' }, { data_type: 'emt_data', field: '00040' }];
  const rows = await listed({ columns });
  expect(
    rows.map(({ cells }) => cells.map((cell) => cell && [cell.shown, cell.stand_in ?? []].flat().join(' '))),
  ).toEqual([
    ['0.9%', null, 'EUR'],
    ['0.35%', '3 SRRI', null],
    ['1.2%', '4', null],
  ]);
  expect((await firm.call(getFund, { params: { isin: C } })).key_facts).toContainEqual({
    label: 'Ongoing costs',
    cell: rows[0].cells[0],
  });
});

it('any column sorts, numbers as numbers and text without case, with the empty last', async () => {
  expect(await isins({ sort: { field: 'ongoing_costs' } })).toEqual([B, C, A]);
  expect(await isins({ sort: { field: 'manager' } })).toEqual([B, A, C]);
  expect(await isins({ sort: { data_type: 'static_data', field: 'manco' }, direction: 'desc' })).toEqual([A, B, C]);
});

it('a selection tests a key fact across the standards, by value or by range', async () => {
  expect(await where({ field: 'currency', is: ['eur'] })).toEqual([C, A]);
  expect(await where({ field: 'manager', is: ['societe larch', null] })).toEqual([C, A]);
  expect(await where({ field: 'ongoing_costs', from: '0.9%', to: '1.1%' })).toEqual([C]);
  expect(await where({ field: 'data_date', to: dayFromToday(0) })).toEqual([C]);
  expect((await firm.attempt(listFunds, { body: { columns: [{ field: 'manco' }] } })).status).toBe(422);
  expect((await firm.call(getColumnValues, { query: { field: 'currency' } })).rows).toEqual([
    { value: 'EUR', isins: 2 },
    { value: 'USD', isins: 1 },
  ]);
});

it("a template with only a list's risk class counts as no data, and not as faulty", async () => {
  expect(await isins({ emt_data: 'faulty' })).toEqual([C]);
  expect(await listed({ emt_data: 'no_data', search: 'equity' })).toMatchObject([
    { data_types: ['static_data', 'emt_data'], begun: ['static_data'] },
  ]);
});

it('each value names the file and sender, or the edit, that it comes from', async () => {
  await firm.edit('static_data', A, 'share_class_currency', 'CHF');
  const { rows } = await firm.call(getSources, { params: { isin: A }, query: { data_type: 'static_data' } });
  expect(rows).toMatchObject([
    { filename: 'list.csv', sender: 'Larch ManCo', fields: expect.arrayContaining(['ongoing_charges']) },
    { filename: null, fields: ['share_class_currency'] },
  ]);
  expect(rows[0].fields).not.toContain('share_class_currency');
});
