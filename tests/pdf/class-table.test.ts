import { describe, expect, it } from 'vitest';
import { readPdf } from '@/lib/read/pdf/read-pdf';
import { isIsin } from '@/lib/standards/identifiers';
import { Paper } from './paper';
import { rowsOf } from './read-paper';

const HEADER = ['Share class name', 'ISIN', 'Currency', 'Performance fee', 'Ongoing charges in percent'];
const COLUMNS = [
  { x: 40, width: 130 },
  { x: 185, width: 80 },
  { x: 275, width: 50 },
  { x: 340, width: 70, flushRight: true },
  { x: 430, width: 70, flushRight: true },
];

const isinNumber = (number: number) =>
  [...'0123456789'].map((digit) => `LU92${String(number).padStart(7, '0')}${digit}`).find(isIsin) ?? '';

const CLASSES = Array.from({ length: 9 }, (_, index) => [
  index % 3 === 1 ? `Marram Bay Emerging Markets Local Currency Bond ${index}` : `Marram Bay Equity ${index}`,
  isinNumber(index + 1),
  index % 2 ? 'USD' : 'EUR',
  index === 7 ? '10%' : '',
  `1.${index}5`,
]);

async function write(classes: string[][], { repeat = true, middle = false, sideways = false, header = HEADER } = {}) {
  const paper = await Paper.blank();
  paper.sideways = sideways;
  const row = (cells: string[], bold = false) =>
    paper.row(
      cells.map((text, index) => ({ ...COLUMNS[index], text, bold })),
      { middle, padding: 5 },
    );
  for (const [index, cells] of classes.entries()) {
    if (index % 4 === 0) {
      paper.newPage();
      paper.put(`Page ${index / 4 + 1}`, 40, 560);
      if (index === 0) paper.paragraph('Marram Bay share classes', { size: 14 });
      if (index === 0 || repeat) row(header, true);
    }
    row(cells);
  }
  return paper.save();
}

describe('a table of share classes', () => {
  it.each([
    ['with its header on each page', {}],
    ['with its header on the first page only', { repeat: false }],
    ['with cells in the middle of their rows', { middle: true }],
    ['on pages that are turned', { sideways: true }],
  ])('is read over several pages %s', async (_, options) => {
    const { document, tables } = await readPdf(await write(CLASSES, options));
    expect([document, tables.length]).toEqual(['table', 1]);
    expect(tables[0].columns.map((column) => column.header)).toEqual(HEADER);
    const rows = await rowsOf(tables[0]);
    expect(rows.map((row) => row.cells)).toEqual(CLASSES);
    expect(rows.map((row) => row.page)).toEqual([1, 1, 1, 1, 2, 2, 2, 2, 3]);
  });

  it('keeps a row without an ISIN apart from its neighbours', async () => {
    const classes = CLASSES.slice(0, 4).with(2, ['Marram Bay New Fund', '', 'GBP', '5%', '0.99']);
    const rows = await rowsOf((await readPdf(await write(classes))).tables[0]);
    expect(rows.map((row) => row.cells)).toEqual(classes);
  });

  it('may have a column for each class', async () => {
    const turned = [
      ['ISIN', isinNumber(1), isinNumber(2)],
      ['Currency', 'EUR', 'USD'],
      ['Management fee', '1.20%', '0.60%'],
    ];
    const { document, tables } = await readPdf(await write(turned.slice(1), { header: turned[0] }));
    expect(document).toBe('table');
    expect((await rowsOf(tables[0])).map((row) => row.cells)).toEqual([
      [isinNumber(1), 'EUR', '1.20%'],
      [isinNumber(2), 'USD', '0.60%'],
    ]);
  });

  it('keeps the ISIN apart from a cell that it almost touches', async () => {
    const paper = await Paper.blank();
    const rows = [['Name', 'ISIN', 'Currency'], ...CLASSES.slice(2, 4).map((cells) => cells.slice(0, 3))];
    for (const cells of rows) paper.row(cells.map((text, index) => ({ x: [40, 185, 243][index], width: 120, text })));
    const { tables } = await readPdf(await paper.save());
    expect((await rowsOf(tables[0])).map((row) => row.cells)).toEqual(rows.slice(1));
  });

  it('names the pages whose figures belong to no ISIN', async () => {
    const overflow = [['', '', '', '', '0.50']];
    const { skipped } = await readPdf(await write([...CLASSES.slice(0, 4), ...overflow], { repeat: false }));
    expect(skipped.map(({ sheet }) => sheet)).toEqual(['Page 2']);
  });

  it('is not a table of holdings', async () => {
    const holdings = await write(CLASSES, {
      repeat: false,
      header: ['Name', 'ISIN', 'Currency', 'Coupon', 'Weight (%)'],
    });
    await expect(readPdf(holdings)).rejects.toMatchObject({ kind: 'no_isin_column' });
  });
});
