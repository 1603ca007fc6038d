import { expect, it } from 'vitest';
import { getFund } from '@/lib/contract/endpoints/funds';
import { addShareClass, applyToWholeFund, previewReplacement, replaceInNames } from '@/lib/contract/endpoints/ranges';
import { useDatabase } from '../support/database';
import { A, B, C, dayFromToday, EMT, type HubFirm, hubFirm, LIST } from './firm';

useDatabase();

const LEI = '999900MARRAMBAY00176';

async function cellOf(firm: HubFirm, isin: string, code: string, query = {}) {
  const { records } = await firm.call(getFund, { params: { isin }, query });
  const cells = records.flatMap(({ sections }) => sections.flatMap((section) => section.cells));
  return cells.find(({ field }) => field.code === code);
}

it("share classes from two files disagree about their fund, until one's value is applied to all", async () => {
  const firm = await hubFirm();
  await firm.upload(`OFST020000,OFST010030,OFST010410\n${A},${LEI},EUR\n${C},,CHF\n`);
  await firm.upload(`OFST020000,OFST010030,OFST010410\n${B},${LEI},USD\n`);
  expect((await cellOf(firm, A, 'OFST010410')).findings).toMatchObject([
    { rule: 'fund.disagrees', message: expect.stringContaining(B) },
  ]);

  const apply = (field: string) =>
    firm.attempt(applyToWholeFund, { params: { isin: A }, body: { data_type: 'static_data', field } });
  expect((await apply('OFST020540')).status).toBe(422);
  expect((await apply('OFST010410')).data).toMatchObject({ updated: 1 });
  expect((await firm.exported('openfunds')).map((row) => row.OFST010410)).toEqual(['CHF', 'EUR', 'EUR']);
  expect((await cellOf(firm, A, 'OFST010410')).findings).toEqual([]);
});

it('a share class like another takes none of its codes, listings or figures, and gives way to any upload', async () => {
  const firm = await hubFirm();
  const header = 'OFST020000,OFST010020,OFST020060,OFST020015,OFST062030,OFST020560,OFST020400,OFST452200,OFST452220';
  await firm.upload(
    `${header}\n${A},Larch Equity,Larch Equity A,A0B1C2,XLON,2020-01-02,accumulating,0.015,2026-06-30\n`,
  );
  const add = (isin: string, with_figures = false) =>
    firm.attempt(addShareClass, {
      params: { isin: A },
      body: { isin, name: 'Larch Equity B', currency: 'usd', with_figures },
    });
  const filled = async (isin: string) =>
    Object.entries((await firm.row('openfunds', isin)) ?? {}).filter(([, value]) => value);

  await add(B);
  expect(Object.fromEntries(await filled(B))).toEqual({
    OFST020000: B,
    OFST010020: 'Larch Equity',
    OFST020060: 'Larch Equity B',
    OFST020540: 'USD',
    OFST020400: 'accumulating',
  });
  expect([(await add(B)).status, (await add('LU9000000019')).status]).toEqual([409, 422]);

  await add(C, true);
  expect(await firm.row('openfunds', C)).toMatchObject({ OFST452200: '0.015' });
  await firm.upload(`OFST020000,OFST452200,OFST452220,OFST020400\n${C},0.007,2026-01-31,\n`);
  expect(await firm.row('openfunds', C)).toMatchObject({
    OFST452200: '0.007',
    OFST452220: '2026-01-31',
    OFST020400: '',
  });
});

it('a word is replaced in the names of all standards, whole and literally, after a preview that saves nothing', async () => {
  const firm = await hubFirm();
  await firm.upload(LIST.replace('Global Equity', 'Bondholder Equity'));
  await firm.upload(`${EMT.isin},00030_Financial_Instrument_Name\n${B},Larch Euro Bond A\n`);
  const body = { isins: [A, B], find: 'Bond', replace: '$& Credit' };
  const preview = await firm.call(previewReplacement, { body });
  expect(preview.rows.map(({ after }) => after).sort()).toEqual(['Larch Euro $& Credit', 'Larch Euro $& Credit A']);
  expect((await firm.coverage())[0].fund_name).toBe('Larch Euro Bond');
  expect(await firm.call(replaceInNames, { body })).toEqual(preview);
  expect((await firm.coverage()).map(({ fund_name }) => fund_name)).toEqual([
    'Larch Euro $& Credit',
    'Larch Bondholder Equity',
  ]);
});

it('a copied fact is flagged when its origin changes, and offers the new value', async () => {
  const firm = await hubFirm();
  const charges = (fee: string) => firm.upload(`OFST020000,OFST452200\n${A},${fee}\n`);
  await charges('0.015');
  await firm.edit('emt_data', A, '07100', '0.015');
  const rules = async () => (await cellOf(firm, A, EMT.ongoing)).findings.map(({ rule }) => rule);
  expect(await rules()).toEqual([]);
  await charges('0.0145');
  expect([await rules(), (await cellOf(firm, A, EMT.ongoing)).offer.value]).toEqual([['copy.behind'], '0.0145']);
  await firm.edit('emt_data', A, '07100', '0.0145');
  expect(await rules()).toEqual([]);
  await charges('0.014');
  expect(await rules()).toEqual(['copy.behind']);
  await firm.edit('emt_data', A, '07100', '0.0141');
  expect(await rules()).toEqual([]);
});

it('an ISIN shows its dates, what is pending, and the listing that is asked for', async () => {
  const firm = await hubFirm();
  const from = dayFromToday(20);
  const header = 'OFST020000,OFST062030,OFST060000,OFST452200,OFST452220';
  await firm.upload(`${header}\n${A},XLON,LRCH LN,0.015,2026-06-30\n${A},XETR,LRCH GY,0.012,${from}\n`);
  expect((await firm.call(getFund, { params: { isin: A } })).records[0]).toMatchObject({
    dates: [{ title: 'Ongoing charges', date: '2026-06-30' }],
    pending: [{ from, changes: [{ before: '0.015', after: '0.012' }] }],
    scopes: { kind: 'listing', rows: [{ name: 'XLON', exported: true, shown: true }, { name: 'XETR' }] },
  });
  expect(await cellOf(firm, A, 'OFST060000', { listing: 'XETR' })).toMatchObject({
    value: 'LRCH GY',
    address: { listing: 'XETR' },
  });
});
