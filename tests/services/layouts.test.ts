import { expect, it } from 'vitest';
import { read } from 'xlsx';
import { closeFund } from '@/lib/contract/endpoints/funds';
import { createLayout, exportLayout, layoutFromExample, previewLayout } from '@/lib/contract/endpoints/layouts';
import { putUniverse } from '@/lib/contract/endpoints/universe';
import { useDatabase } from '../support/database';
import { dayAt, emtOf } from '../support/emt-file';
import { A, B, C, hubFirm, LIST } from './firm';

useDatabase();

const ofEmt = (header: string, field: string) => ({ header, data_type: 'emt_data', field });

const GERMAN = {
  columns: [
    { header: 'Produkt', from: 'reference' },
    { header: 'Auflage', data_type: 'static_data', field: 'launch_date' },
    ofEmt('Kosten', '07100'),
    ofEmt('Transaktion', '07130'),
    ofEmt('Name', '00030'),
  ],
  rates: 'percent',
  decimal_mark: ',',
  date_format: 'DD.MM.YYYY',
};

async function withLayout(emt: Parameters<typeof emtOf>[0], layout: object = GERMAN) {
  const firm = await hubFirm();
  await firm.call(putUniverse, { body: { rows: [A, B, C].map((isin, n) => ({ isin, reference: `00${n + 1}` })) } });
  await firm.uploadAll({ 'list.csv': LIST, 'emt.csv': emtOf(emt) });
  const { id } = await firm.call(createLayout, { body: { name: 'Core', ...layout } });
  const file = (body = {}, format = 'csv') => firm.attempt(exportLayout, { params: { id, format }, body });
  const lines = async (body = {}) => (await file(body)).text.trimEnd().split('\r\n').slice(1);
  return { firm, file, lines };
}

it('numbers and dates take the notation, text stays text, and an invalid value stays out', async () => {
  const { firm, file, lines } = await withLayout({
    [A]: { '07130': '-0.0002', '00030': '=1.5 of 2026-01-31' },
    [B]: { '07100': 'high', '00030': 'Bond' },
  });
  expect(await lines()).toEqual(['002;20.11.2018;;0,1;Bond', "001;16.03.2015;1,45;-0,02;'=1.5 of 2026-01-31"]);
  expect((await file()).headers.get('x-cells-withheld')).toBe('1');
  expect(await lines({ scope: 'ready', delimiter: 'comma' })).toEqual([
    `001,16.03.2015,"1,45","-0,02",'=1.5 of 2026-01-31`,
  ]);
  expect((await firm.call(previewLayout, { body: GERMAN })).rows[0]).toEqual(['002', '20.11.2018', '', '0,1', 'Bond']);

  const { A2, B2, C2 } = read((await file({ isins: [A] }, 'xlsx')).bytes, { cellNF: true }).Sheets.Funds;
  expect([A2, B2, C2]).toMatchObject([
    { t: 's', v: '001' },
    { t: 'n', v: 42079, z: 'dd\\.mm\\.yyyy' },
    { t: 'n', v: 1.45 },
  ]);
});

it('an absent ISIN of the universe is counted as left out, or has a row in the scope of all', async () => {
  const { file, lines } = await withLayout({ [A]: {} });
  const selection = { universe: true };
  expect((await file({ selection })).headers.get('x-isins-left-out')).toBe('1');
  expect((await lines({ selection, scope: 'all' }))[0]).toBe('003;;;;');
  expect((await file({ isins: [C] })).status).toBe(422);
});

it('an amount never passes for a rate, a switched-off section is empty, and a pending value waits for its day', async () => {
  const layout = { columns: [ofEmt('Ongoing', '07100')], rates: 'basis_points' };
  const { firm, lines, file } = await withLayout(
    { [A]: {}, [B]: { '00060': 'S', '00096': 'U', '07100': '12.5' }, [C]: { '00007': 'N' } },
    layout,
  );
  await firm.upload(emtOf({ [A]: { '07100': '0.02' } }, 20));
  expect(await lines()).toEqual(['', '', '145']);
  expect(await lines({ isins: [A], as_of: dayAt(20) })).toEqual(['200']);
  expect((await file({ as_of: dayAt(-2) })).status).toBe(422);
});

it("the name is that of the file's day", async () => {
  const { firm, lines } = await withLayout({ [C]: { '00030': 'Old' } }, { columns: [{ header: 'N', from: 'name' }] });
  await firm.upload(emtOf({ [C]: { '00030': 'New' } }, 20));
  expect([await lines({ isins: [C] }), await lines({ isins: [C], as_of: dayAt(20) })]).toEqual([['Old'], ['New']]);
});

it('a closing date goes out among the Ready ISINs too, which are those of a delivery', async () => {
  const columns = [{ header: 'Closed', from: 'closed_from' }, ofEmt('Ongoing', '07100')];
  const { firm, lines } = await withLayout({ [A]: {}, [C]: { '00008': 'N' } }, { columns });
  await firm.call(closeFund, { params: { isin: C }, body: { closed_from: dayAt(-1) } });
  expect(await lines({ scope: 'ready' })).toEqual([`${dayAt(-1)},`, ',0.0145']);
});

it('a column takes any code of its language, and refuses a language or country that does not exist', async () => {
  const firm = await hubFirm();
  await firm.upload(LIST);
  await firm.edit('ept_data', A, '00120', 'deu');
  await firm.edit('ept_data', A, '04040(deu)', 'Der Fonds legt in Aktien an.');
  const preview = (field: string, data_type = 'ept_data') =>
    firm.attempt(previewLayout, { body: { columns: [{ header: 'Text', data_type, field }] } });
  for (const tag of ['deu', 'de', 'GER'])
    expect((await preview(`04040(${tag})`)).data.rows).toEqual([['Der Fonds legt in Aktien an.']]);
  expect((await preview('04040(qq)')).data.detail).toContain('language');
  expect((await preview('OFST6030UK', 'static_data')).data.detail).toContain('ISO 3166');
});

it('a layout with an unknown field, a column of two kinds or a taken name is refused', async () => {
  const { firm } = await withLayout({ [A]: {} });
  const status = async (name: string, column: object) =>
    (await firm.attempt(createLayout, { body: { name, columns: [column] } })).status;
  expect(await status('New', ofEmt('X', 'launch_date_x'))).toBe(422);
  expect(await status('New', { ...ofEmt('X', '07100'), from: 'isin' })).toBe(422);
  expect(await status('Core', ofEmt('X', '07100'))).toBe(409);
});

it('an example gives its columns and notation, and its header row alone gives the columns', async () => {
  const firm = await hubFirm();
  const header = 'Produktnummer;ISIN;Fondsname;Auflagedatum;Laufende Kosten in %;zq1\n';
  const columns = [
    { from: 'reference' },
    { from: 'isin' },
    { from: 'name' },
    { field: 'launch_date' },
    { header: 'Laufende Kosten in %', field: expect.stringMatching(/^ongoing/) },
    { from: 'nothing' },
  ];
  const example = await firm.call(layoutFromExample, { body: `${header}0012;${A};Larch Equity;16.03.2015;1,45;x\n` });
  expect(example).toMatchObject({ columns, rates: 'percent', decimal_mark: ',', date_format: 'DD.MM.YYYY' });
  const small = await firm.call(layoutFromExample, { body: `${header}0012;${A};Larch Equity;16.03.2015;0,125;x\n` });
  expect(small.decimal_mark).toBe(',');
  expect(await firm.call(layoutFromExample, { body: header })).toMatchObject({ columns });
});
