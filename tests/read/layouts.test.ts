import { describe, expect, test } from 'vitest';
import { tableFromGrid } from '@/lib/read/grid-table';
import { ALDER, BIRCH, CEDAR, DE, FR, HEADER, HEADERS, IE, LU, read, readLines, rowsOf, workbook } from './fixtures';

describe('several tables', () => {
  test('a header repeated after a caption continues the table', async () => {
    const { tables, numbers } = await readLines('Equity', HEADER, ALDER, '', 'Bonds', HEADER, BIRCH);
    expect([tables.length, numbers]).toEqual([1, [3, 7]]);
  });

  test.each([
    ['other columns', 'Name;ISIN;Fee', `Cedar;${DE};0,2`],
    ['another unit', 'ISIN;Name;Currency;TER (bps)', `${DE};Cedar;EUR;20`],
    ['no mention of the ISIN', 'Code;Fund;Unit;Entry fee', `${DE};Cedar;EUR;5`],
  ])('a header with %s starts a new table', async (_, header, row) => {
    const { tables } = await readLines(HEADER, ALDER, BIRCH, '', header, row);
    expect(tables.map(({ headers, numbers }) => [headers, numbers])).toEqual([
      [HEADERS, [2, 3]],
      [header.split(';'), [6]],
    ]);
  });

  test('funds that a sort put above the header are not taken for a title', async () => {
    const { tables } = await readLines(BIRCH, HEADER, ALDER);
    expect(tables.map((table) => table.numbers)).toEqual([[1], [3]]);
  });

  test('tables side by side are both read', async () => {
    const { tables } = await readLines(`${HEADER};;${HEADER}`, `${ALDER};;${CEDAR}`, `${BIRCH};;;;;`);
    expect(tables.map(({ columns, texts }) => [columns[0].letter, texts.map((row) => row[0])])).toEqual([
      ['A', [LU, IE]],
      ['F', [DE]],
    ]);
  });

  test.each([
    [
      'with other columns',
      ['ISIN;TER;;ISIN;Entry fee', `${LU};1,5;;${IE};5`],
      [
        [LU, '1,5'],
        [IE, '5'],
      ],
    ],
    [
      'without a gap',
      ['ISIN;TER;ISIN;TER', `${LU};1,5;${IE};0,6`],
      [
        [LU, '1,5'],
        [IE, '0,6'],
      ],
    ],
    ['about the same funds', ['ISIN;TER;;ISIN;Fee', `${LU};1,5;;${LU};5`], [[LU, '1,5', LU, '5']]],
    ['under group labels', ['Fund;;Index;', 'ISIN;Name;ISIN;Name', `${LU};A;${IE};B`], [[LU, 'A', IE, 'B']]],
  ])('tables side by side %s keep each value with its fund', async (_, lines, rows) => {
    expect((await readLines(...lines)).tables.flatMap(({ texts }) => texts)).toEqual(rows);
  });

  test.each([';;TER;Entry fee', 'Bonds;;TER;Entry fee'])('the section header %j swaps two columns', async (header) => {
    const { tables } = await readLines('ISIN;Name;Entry fee;TER', `${LU};Alder;5;1,5`, '', header, `${IE};Birch;0,6;3`);
    expect([tables[1].headers, tables[1].numbers]).toEqual([['ISIN', 'Name', 'TER', 'Entry fee'], [5]]);
  });

  test('every visible sheet with funds is read, and the others are named', async () => {
    const guide = [
      ['Field', 'Meaning', 'Such as'],
      ['Code', 'The identifier', FR],
      ...Array(20).fill(['Fee', 'A cost', 'Any']),
    ];
    const sheets = {
      Guide: guide,
      Equity: [['ISIN'], [LU]],
      Old: [['ISIN'], [DE]],
      Blank: [],
      Bonds: [['ISIN'], [IE]],
    };
    const { tables, skipped } = await read(workbook(sheets, { hidden: ['Old'] }));
    expect(tables.map((table) => table.sheet)).toEqual(['Equity', 'Bonds']);
    expect(skipped).toEqual([
      { sheet: 'Guide', reason: 'The sheet has no fund rows.' },
      { sheet: 'Old', reason: 'The sheet is hidden.' },
      { sheet: 'Blank', reason: 'The sheet is empty.' },
    ]);
  });

  test('delimited text in the first column of a sheet is split', async () => {
    const { headers, texts, numbers } = await read(workbook({ Text: [[], ['ISIN|Name'], [`${LU}|Alder, A`]] }));
    expect([headers, texts, numbers]).toEqual([['ISIN', 'Name'], [[LU, 'Alder, A']], [3]]);
  });
});

describe('funds across', () => {
  test('columns are addressed by row number, and rows by column number', async () => {
    const table = await readLines(
      'Fund facts',
      '',
      'Name;Alder;Birch;Cedar',
      `ISIN;${LU};${IE};`,
      `Index ISIN;${FR};;`,
      'TER;1,5;0,6;0,2',
    );
    expect(table.transposed).toBe(true);
    expect(table.columns.map(({ letter, header }) => `${letter} ${header}`)).toEqual([
      '3 Name',
      '4 ISIN',
      '5 Index ISIN',
      '6 TER',
    ]);
    expect(table.numbers).toEqual([2, 3, 4]);
    expect(table.texts[1]).toEqual(['Birch', IE, '', '0,6']);
  });

  test('one fund as labels and values is a table of one row', async () => {
    const { headers, texts } = await readLines('Name,Alder', `ISIN,${LU}`, 'TER,1.5');
    expect([headers, texts]).toEqual([['Name', 'ISIN', 'TER'], [['Alder', LU, '1.5']]]);
  });

  test('official codes beside names and comments are the headers', async () => {
    const { headers, numbers } = await readLines(
      `OFST020000;ISIN;Twelve characters;${LU};${IE}`,
      'OFST020540;Share Class Currency;Three letters;EUR;USD',
    );
    expect([headers, numbers]).toEqual([
      ['OFST020000', 'OFST020540'],
      [4, 5],
    ]);
  });

  test('the ISINs may head the columns without a label', async () => {
    expect((await readLines(`;${LU};${IE}`, 'TER;1,5;0,6')).texts).toEqual([
      [LU, '1,5'],
      [IE, '0,6'],
    ]);
  });

  test('tables below each other are turned one by one', async () => {
    const { tables } = await readLines('Name;Alder', `ISIN;${LU}`, '', 'Name;Birch;Cedar', `ISIN;${IE};${DE}`);
    expect(tables.flatMap((table) => table.texts)).toEqual([
      ['Alder', LU],
      ['Birch', IE],
      ['Cedar', DE],
    ]);
  });

  test.each([
    ['without a gap', (name, isin, fee) => [`Name;${name}`, `ISIN;${isin}`, `TER;${fee}`]],
    ['in sections', (name, isin, fee) => [`Name;${name}`, `ISIN;${isin}`, '', `TER;${fee}`, '']],
  ])('forms below each other %s keep their own values, also one without an ISIN', async (_, form) => {
    const funds = [
      ['Alder', LU, '1,5'],
      ['Elm', '', '0,9'],
      ['Birch', IE, '0,6'],
    ];
    const { tables } = await readLines(...funds.flatMap((fund) => form(...fund)));
    expect(tables.flatMap(({ texts }) => texts)).toEqual(funds);
  });

  test('a line with a cell too many puts every fund in doubt', async () => {
    expect((await readLines(`ISIN,${LU},${IE}`, 'TER,1,5,0.6')).faulty).toEqual([2, 3]);
  });

  test.each([
    [['Type,Code,Name', `ISIN,${LU},Alder`, `ISIN,${IE},Birch`]],
    [['Type,Code,Name', `ISIN,${LU},Alder`]],
    [['Name,ISIN,Master ISIN', `Alder,${LU},${IE}`]],
    [[`Alder,${LU},${IE}`, `Birch,${DE},${FR}`]],
  ])('%j runs down', async (lines) => {
    expect((await readLines(...lines)).transposed).toBeUndefined();
  });
});

test('without any ISIN the likeliest table is still delivered', async () => {
  const funds = [['Fund range'], [], ['Name', 'Valor'], ['Alder', 123], ['Birch', 456], ['Source: Alder']];
  const { sheet, headers, numbers, skipped } = await read(
    workbook({ Notes: [['Monthly'], ['In euros']], Funds: funds }),
  );
  expect([sheet, headers, numbers, skipped.length]).toEqual(['Funds', ['Name', 'Valor'], [4, 5], 1]);
});

test('a grid in memory gives its fund table with page numbers, or nothing', async () => {
  const grid = [['Share classes'], ['ISIN', 'Name'], [LU, 'Alder']].map((cells, at) => ({
    number: at + 1,
    cells,
    page: 2,
  }));
  expect(await rowsOf(tableFromGrid(grid, null))).toEqual([grid[2]]);
  expect(tableFromGrid(grid.slice(0, 2), null)).toBeUndefined();
});
