import { expect, it } from 'vitest';
import { getAudit, rerunImport } from '@/lib/contract/endpoints/audit';
import { updateField } from '@/lib/contract/endpoints/coverage';
import { getFund, getHistory, removeFund } from '@/lib/contract/endpoints/funds';
import { eraseImport, getChanges, getOriginal, undoImport } from '@/lib/contract/endpoints/imports';
import { listSenders } from '@/lib/contract/endpoints/senders';
import { useDatabase } from '../support/database';
import { A, B, C, hubFirm, LIST } from './firm';

useDatabase();

const NEXT_MONTH = LIST.replace('LU,EUR', 'LU,CHF').replace(B, C);

it("an import's changes list what was changed, added and left out, and the edit that it replaced", async () => {
  const firm = await hubFirm();
  await firm.upload(LIST, { sender: 'Fund administration' });
  await firm.edit('static_data', A, 'fund_currency', 'USD');
  const { import_id } = await firm.upload(NEXT_MONTH, { sender: 'Fund administration' });
  expect(await firm.onImport(getChanges, import_id)).toMatchObject({
    total: 2,
    rows: [
      {
        isin: A,
        added: false,
        changes: [{ field: { key: 'fund_currency' }, before: 'USD', after: 'CHF', replaced_edit: true }],
      },
      { isin: C, added: true },
    ],
    missing: { isins: [B], total: 1 },
  });
  expect((await firm.call(listSenders)).rows).toMatchObject([{ sender: 'Fund administration', imports: 2 }]);
});

it("a value's history says where it came from, what was done to it, and what was not applied", async () => {
  const firm = await hubFirm();
  const file = `Share classes\n\nISIN;Fund name;Ongoing charges (%)\n${A};Larch Global Equity;1,52\n`;
  await firm.upload(file);
  await firm.edit('static_data', A, 'ongoing_charges', '1.4%');
  await firm.upload(file);
  const { entries } = await firm.call(getHistory, {
    params: { isin: A },
    query: { data_type: 'static_data', field: 'OFST452200' },
  });
  expect(entries).toMatchObject([
    { effect: 'not_applied', current: false, note: expect.stringContaining('edit') },
    { kind: 'edit', who: firm.admin.email, value: '0.014', current: true },
    {
      filename: 'funds.csv',
      cell: 'C4',
      original: '1,52',
      value: '0.0152',
      done: expect.stringContaining('percent'),
      effect: 'applied',
    },
  ]);
});

it('two people editing at once lose nothing, and one who saw an old value is told', async () => {
  const firm = await hubFirm();
  await firm.upload(LIST);
  await Promise.all([
    firm.edit('static_data', A, 'fund_currency', 'USD', { expected: 'EUR' }),
    firm.edit('static_data', A, 'fund_domicile', 'Ireland'),
  ]);
  const late = await firm.attempt(updateField, {
    body: { data_type: 'static_data', isin: A, field: 'fund_currency', value: 'CHF', expected: 'EUR' },
  });
  expect([late.status, late.data.detail]).toEqual([409, expect.stringContaining('USD')]);
  expect(await firm.row('openfunds', A)).toMatchObject({ OFST010410: 'USD', OFST010010: 'IE' });
});

it('an implausible edit is held until it is confirmed', async () => {
  const firm = await hubFirm();
  await firm.upload(LIST);
  expect(await firm.edit('static_data', A, 'ongoing_charges', 1.5)).toMatchObject({ state: 'held', ready: false });
  expect((await firm.row('openfunds', A))?.OFST452200).toBe('[IGNORE]');
  expect(await firm.edit('static_data', A, 'ongoing_charges', '15%', { confirmed: true })).toMatchObject({
    state: 'ok',
    value: '0.15',
    ready: true,
  });
});

it('an undone import can run again in its old place', async () => {
  const firm = await hubFirm();
  const first = await firm.upload(LIST);
  await firm.upload(NEXT_MONTH);
  await firm.onImport(undoImport, first.import_id);
  expect((await firm.coverage()).map(({ isin }) => isin)).toEqual([C, A]);
  await firm.onImport(rerunImport, first.import_id);
  expect((await firm.exported('openfunds')).map((row) => [row.OFST020000, row.OFST010410])).toEqual([
    [C, 'EUR'],
    [B, 'EUR'],
    [A, 'CHF'],
  ]);
});

it('an erased import is gone with its file and its values', async () => {
  const firm = await hubFirm();
  await firm.upload(LIST);
  const { import_id: id } = await firm.upload(NEXT_MONTH);
  await firm.onImport(eraseImport, id);
  for (const endpoint of [getAudit, getOriginal])
    expect((await firm.attempt(endpoint, { params: { id } })).status).toBe(404);
  expect((await firm.row('openfunds', A))?.OFST010410).toBe('EUR');
});

it('a removed ISIN stays away when its import runs again, and comes back with a new upload', async () => {
  const firm = await hubFirm();
  const { import_id } = await firm.upload(LIST);
  await firm.call(removeFund, { params: { isin: A } });
  await firm.onImport(rerunImport, import_id);
  expect((await firm.attempt(getFund, { params: { isin: A } })).status).toBe(404);
  await firm.upload(LIST);
  expect(await firm.coverage()).toHaveLength(2);
});

it('a change to a held value says that it is held', async () => {
  const firm = await hubFirm();
  const month = (charge: string) => firm.upload(`OFST020000,OFST452200\n${A},${charge}\n`);
  await month('0.0035');
  const { rows } = await firm.onImport(getChanges, (await month('0.35')).import_id);
  expect(rows[0].changes).toMatchObject([{ before_state: 'ok', after: '0.35', after_state: 'held' }]);
});

it('undoing the import that an edit corrected keeps the edit, although a later one repeats the mistake', async () => {
  const firm = await hubFirm();
  const first = await firm.upload(LIST);
  await firm.edit('static_data', A, 'fund_currency', 'USD');
  await firm.upload(LIST);
  await firm.onImport(undoImport, first.import_id);
  expect((await firm.row('openfunds', A))?.OFST010410).toBe('USD');
});
