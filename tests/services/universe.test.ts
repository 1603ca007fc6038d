import { expect, it } from 'vitest';
import { utils, write } from 'xlsx';
import { getCoverage } from '@/lib/contract/endpoints/coverage';
import { getExportPreview } from '@/lib/contract/endpoints/exports';
import { getGaps } from '@/lib/contract/endpoints/gaps';
import { deleteSender, listSenders, suggestSender } from '@/lib/contract/endpoints/senders';
import {
  deleteUniverseRow,
  getUniverse,
  getUniverseChanges,
  previewUniverse,
  putUniverse,
  putUniverseRow,
} from '@/lib/contract/endpoints/universe';
import { useDatabase } from '../support/database';
import { emtOf } from '../support/emt-file';
import { A, B, C, hubFirm, LIST } from './firm';

useDatabase();

async function selling(...rows: object[]) {
  const firm = await hubFirm();
  await firm.call(putUniverse, { body: { rows } });
  return firm;
}

it('a list is compared with the universe, and its faulty rows are named', async () => {
  const firm = await selling({ isin: A, reference: '1', sender: 'Larch AM' }, { isin: C });
  const body = `Fondsliste 2026\n\nProdukt-Nr.;Bezeichnung;ISIN;KVG\n0001;Larch Global;${A};larch  am\n0002;Tern Bond;${B};Tern\n0003;Typo;LU9000000019;Tern\n0004;Again;${B};Tern\n`;
  const preview = await firm.call(previewUniverse, { body });
  expect(preview).toMatchObject({ added: [B], changed: [A], dropped: [C], new_senders: ['Tern'] });
  expect(preview.rows).toEqual([
    { isin: A, reference: '0001', sender: 'Larch AM' },
    { isin: B, reference: '0002', sender: 'Tern' },
  ]);
  expect(preview.problems).toEqual([
    expect.stringMatching(/row 6.*LU9000000019/),
    expect.stringMatching(/row 7.*earlier row/),
  ]);
  expect((await firm.call(getUniverse)).rows.map(({ isin }) => isin)).toEqual([C, A]);

  const chosen = await firm.call(previewUniverse, { body, query: { reference: 'Bezeichnung', sender: '' } });
  expect(chosen.rows[0]).toEqual({ isin: A, reference: 'Larch Global', sender: 'Larch AM' });
});

it('a reference keeps the zeros that its number format shows, and a bare list erases none', async () => {
  const firm = await selling({ isin: A, reference: '007', sender: 'Larch' });
  const sheet = utils.aoa_to_sheet([
    ['ISIN', 'Reference'],
    [A, { t: 'n', v: 42, z: '000000' }],
  ]);
  const body = write(utils.book_new(sheet), { type: 'buffer' });
  expect((await firm.call(previewUniverse, { body })).rows).toEqual([
    { isin: A, reference: '000042', sender: 'Larch' },
  ]);
  expect((await firm.call(previewUniverse, { body: `${A}\n${B}\n` })).rows).toEqual([
    { isin: A, reference: '007', sender: 'Larch' },
    { isin: B, reference: null, sender: null },
  ]);
});

it("a sheet without a column for references or senders erases none, whatever the workbook's other sheets have", async () => {
  const firm = await selling({ isin: A, reference: '1', sender: 'Larch' }, { isin: B, reference: '2', sender: 'Tern' });
  const book = utils.book_new(
    utils.aoa_to_sheet([
      ['ISIN', 'Fund name', 'Reference', 'Sender'],
      [A, 'Larch Equity', '', 'Birch'],
    ]),
  );
  const bonds = [
    ['ISIN', 'Fund name'],
    [B, 'Tern Bond'],
  ];
  utils.book_append_sheet(book, utils.aoa_to_sheet(bonds), 'Bonds');
  expect((await firm.call(previewUniverse, { body: write(book, { type: 'buffer' }) })).rows).toEqual([
    { isin: A, reference: null, sender: 'Birch' },
    { isin: B, reference: '2', sender: 'Tern' },
  ]);
});

it('a list with a bad ISIN, or with two references for one, saves nothing', async () => {
  const firm = await selling({ isin: C });
  for (const second of [{ isin: 'LU9000000019' }, { isin: A, reference: '2' }]) {
    const { status, data } = await firm.attempt(putUniverse, { body: { rows: [{ isin: A, reference: '1' }, second] } });
    expect([status, data.detail]).toEqual([422, expect.stringContaining(second.isin)]);
  }
  expect((await firm.call(getUniverse)).rows).toMatchObject([{ isin: C, has_data: false }]);
});

it('coverage, gaps and exports are confined only on request, and then name what is absent', async () => {
  const firm = await selling({ isin: A }, { isin: B });
  await firm.upload(LIST);
  await firm.call(deleteUniverseRow, { params: { isin: B } });
  await firm.call(putUniverseRow, { params: { isin: C.toLowerCase() }, body: { reference: 'P-77' } });
  const isins = async (query = {}) => (await firm.coverage(query)).map(({ isin }) => isin);
  const universe = 'true';

  expect(await isins()).toEqual([B, A]);
  expect(await firm.call(getCoverage, { query: { universe } })).toMatchObject({
    rows: [
      { isin: C, data_types: [] },
      { isin: A, fund_name: 'Larch Global Equity' },
    ],
    total: 2,
  });
  expect(await isins({ universe, search: 'larch' })).toEqual([A]);
  expect(await isins({ universe, search: 'p-77' })).toEqual([C]);
  expect(await isins({ universe, static_data: 'no_data' })).toEqual([C]);
  expect((await firm.call(getGaps, { query: { universe } })).standards[0]).toMatchObject({ ready: 1, no_data: 1 });
  const body = { selection: { universe: true } };
  const preview = await firm.call(getExportPreview, { params: { standard: 'openfunds', format: 'csv' }, body });
  expect(preview).toMatchObject({ rows: 1, left_out: { rows: [{ isin: C, cause: 'unknown' }] } });
});

it('what changed for us has the risk class before the costs, and no date and no ISIN that we do not sell', async () => {
  const firm = await selling({ isin: A, reference: '01' }, { isin: C });
  await firm.upload(emtOf({ [A]: {}, [B]: {}, [C]: {} }, -60));
  const { import_id } = await firm.upload(
    emtOf({ [A]: { '04010': '5' }, [B]: { '04010': '6' }, [C]: { '07130': '0.002', '00030': 'New' } }),
  );
  const { rows, isins } = await firm.onImport(getUniverseChanges, import_id);
  expect(rows).toMatchObject([
    { topic: 'risk_class', isin: A, reference: '01', changes: [{ before: '4', after: '5' }] },
    { topic: 'costs', isin: C, changes: [{ after: '0.002' }] },
  ]);
  expect(isins).toEqual({ closure: 0, risk_class: 1, target_market: 0, costs: 1 });
});

it("a known layout suggests its sender, but a standard's columns alone do not", async () => {
  const firm = await selling({ isin: C, sender: 'Tern' });
  const suggested = async (file: string) =>
    (await firm.onImport(suggestSender, (await firm.upload(file)).import_id)).suggestion;
  await firm.upload(`ISIN,Fund name,Ccy\n${A},Larch Equity,EUR\n`, { sender: 'Larch' });
  await firm.upload(emtOf({ [A]: {} }), { sender: 'Larch' });
  expect(await suggested(`ISIN,Fund name,Ccy\n${B},Larch Bond,EUR\n`)).toEqual({ sender: 'Larch', by: 'layout' });
  expect(await suggested(emtOf({ [A]: {} }))).toEqual({ sender: 'Larch', by: 'layout' });
  expect(await suggested(emtOf({ [B]: {} }))).toBeNull();
  expect(await suggested(emtOf({ [C]: {} }))).toEqual({ sender: 'Tern', by: 'universe' });

  const names = async (query = {}) => (await firm.call(listSenders, { query })).rows.map(({ sender }) => sender);
  expect([await names(), await names({ all: 'true' })]).toEqual([['Larch'], ['Larch', 'Tern']]);
  for (const sender of ['Larch', 'Tern'])
    expect((await firm.attempt(deleteSender, { query: { sender } })).status).toBe(409);
});
