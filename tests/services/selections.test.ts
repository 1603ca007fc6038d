import { beforeAll, expect, it } from 'vitest';
import { getCoverage } from '@/lib/contract/endpoints/coverage';
import { exportData } from '@/lib/contract/endpoints/exports';
import { updateFields } from '@/lib/contract/endpoints/funds';
import { countSelection, deleteSelection, listSelections, saveSelection } from '@/lib/contract/endpoints/selections';
import { useDatabase } from '../support/database';
import { A, B, C, dayFromToday, EMT, type HubFirm, hubFirm } from './firm';

useDatabase();

const RANGE = `OFST020000,OFST010110,OFST010010,OFST6030DE,OFST452200,OFST010300(de)
${A},Larch Equity,LU,yes,0.015,Wachstum
${B},Larch Bond,IE,yes,0.004,
${C},Larch Cash,DE,,,
`;
const where = (field: string, ...is: unknown[]) => ({ where: [{ data_type: 'static_data', field, is }] });
const isinsOf = async (firm: HubFirm, selection: object) =>
  (await firm.coverage({ selection: JSON.stringify(selection) })).map(({ isin }) => isin);

let firm: HubFirm;
beforeAll(async () => {
  firm = await hubFirm();
  await firm.upload(RANGE);
});

it.each([
  ['all without a condition', {}, [C, B, A]],
  ['none from an empty list', { isins: [] }, []],
  ['by a value as people type it', where('fund_domicile', 'Germany', 'lu'), [C, A]],
  ['by a rate with its sign', where('OFST452200', '1.50%'), [A]],
  ['by a text in any letter case', where('OFST010110', 'LARCH BOND'), [B]],
  ['by a text in any language', where('OFST010300', 'Wachstum'), [A]],
  ['by the lack of a value', where('OFST452200', null), [C]],
  ['by a country field, with an exception', { ...where('OFST6030DE', 'yes'), except: [A] }, [B]],
  ['among a list', { ...where('OFST6030DE', 'yes'), isins: [A, C] }, [A]],
])('selects %s', async (_, selection, isins) => {
  expect(await isinsOf(firm, selection)).toEqual(isins);
  expect(await firm.call(countSelection, { body: { selection } })).toEqual({ count: isins.length });
});

it('refuses what would silently select the wrong ISINs', async () => {
  for (const selection of [where('fund_domicile', 'Atlantis'), where('nonsense', 'Y'), { isin: [A] }]) {
    expect((await firm.attempt(countSelection, { body: { selection } })).status).toBe(422);
  }
  expect((await firm.attempt(getCoverage, { query: { selection: '{"isin":[]}' } })).status).toBe(400);
  const edit = { data_type: 'static_data', field: 'fund_currency', value: 'EUR' };
  expect((await firm.attempt(updateFields, { body: edit })).status).toBe(422);
});

it('is taken by exports and bulk edits, and counts only absent ISINs as left out', async () => {
  const selection = { ...where('fund_domicile', 'IE'), isins: [A, B, 'LU0000000009'] };
  const file = await firm.attempt(exportData, {
    params: { standard: 'openfunds', format: 'csv' },
    body: { selection },
  });
  expect([file.text.includes(B), file.text.includes(A), file.headers.get('x-isins-left-out')]).toEqual([
    true,
    false,
    '1',
  ]);
  const edit = { selection, data_type: 'static_data', field: 'fund_currency', value: 'USD' };
  expect(await firm.call(updateFields, { body: edit })).toMatchObject({ updated: 1 });
  expect(await isinsOf(firm, where('fund_currency', 'USD'))).toEqual([B]);
});

it('tests a pending value from its date on', async () => {
  const own = await hubFirm();
  await own.upload(`${EMT.isin},${EMT.date},${EMT.ongoing}\n${A},${dayFromToday(-9)},0.015\n`);
  await own.edit('emt_data', A, EMT.ongoing, '0.016', { effective_from: dayFromToday(5) });
  const selection = { where: [{ data_type: 'emt_data', field: EMT.ongoing, is: ['0.016'] }] };
  expect(await own.exported('emt', { selection })).toHaveLength(0);
  expect(await own.exported('emt', { selection, as_of: dayFromToday(5) })).toHaveLength(1);
});

it('is saved by name, and replaced only when asked', async () => {
  const body = { name: 'Irish', selection: where('fund_domicile', 'IE') };
  const { id } = await firm.call(saveSelection, { body });
  expect((await firm.attempt(saveSelection, { body })).status).toBe(409);
  await firm.call(saveSelection, { body: { ...body, selection: { isins: [B] }, replace: true } });
  expect((await firm.call(listSelections)).rows).toMatchObject([{ id, selection: { isins: [B] } }]);
  await firm.call(deleteSelection, { params: { id } });
  expect((await firm.call(listSelections)).total).toBe(0);
});
