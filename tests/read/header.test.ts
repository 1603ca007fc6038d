import { describe, expect, test } from 'vitest';
import { columnLetter } from '@/lib/read/column-names';
import { ALDER, BIRCH, FR, HEADER, HEADERS, IE, LU, read, readLines, workbook } from './fixtures';

describe('the header', () => {
  test.each([
    [['Alder fund range', '', 'Past performance is no guide; capital is at risk; see the prospectus']],
    [['As of;31.12.2025', 'Client;Alder']],
    [['Funds by ISIN;;;']],
    [['ISIN:;all', '']],
    [[`Umbrella ISIN;${FR}`, '']],
    [[FR]],
    [['Umbrella;Alder', `ISIN;${FR}`, 'As of;31.12.2025', '']],
    [['Report;Fund list;Owner;Operations', '']],
  ])('is found under %j', async (titles) => {
    const { tables, columns, numbers } = await readLines(...titles, HEADER, ALDER, BIRCH);
    expect(columns.map((column) => column.headerRows)).toEqual(HEADERS.map((header) => [header]));
    expect([tables.length, numbers]).toEqual([1, [titles.length + 2, titles.length + 3]]);
  });

  test('need not say ISIN', async () => {
    expect((await readLines('Fund list', 'Code;Fonds;Whg;Kosten', ALDER, BIRCH)).headers).toEqual([
      'Code',
      'Fonds',
      'Whg',
      'Kosten',
    ]);
  });

  test('may hold words that have the shape of an ISIN', async () => {
    const headers = ['ISIN', 'Dividend 2024', 'DIVIDEND2025', 'Perf 31-12-2024'];
    expect((await readLines(headers.join(), `${LU},1,2,3`)).headers).toEqual(headers);
  });

  test('may be missing, even when the first fund has no ISIN', async () => {
    const { columns, numbers } = await readLines('Fund list', ';Dogwood;EUR;0,9', ALDER, BIRCH);
    expect(columns[1]).toEqual({ name: 'Column B', header: '', headerRows: [], letter: 'B' });
    expect(numbers).toEqual([2, 3, 4]);
  });

  test.each([
    [
      'descriptions',
      ['Identifier;Full name of the class;ISO 4217;Total expense ratio', 'Mandatory;Mandatory;Optional;Optional'],
    ],
    ['a unit', [';;;in %']],
    ['flags', ['M;M;O;C']],
    ['field lengths', ['12;255;3;5']],
    ['a second language', ['ISIN;Bezeichnung;Währung;Kosten']],
  ])('keeps %s below it out of the data', async (_, rows) => {
    const { headers, columns, texts } = await readLines(HEADER, ...rows, ALDER, BIRCH);
    expect([headers, texts.length]).toEqual([HEADERS, 2]);
    expect(columns[3].headerRows).toEqual(['TER', ...rows.map((row) => row.split(';')[3])]);
  });

  test("a template's example row is neither a fund nor a header", async () => {
    const { numbers, columns } = await readLines(`Field;${HEADER}`, `Example;${FR};My fund;EUR;1,0`, `;${ALDER}`);
    expect([numbers, columns[2].headerRows]).toEqual([[3], ['Name']]);
  });

  test.each([
    [['OFST020000;OFST010020', 'ISIN;Legal Fund Name Including Umbrella']],
    [['ISIN;Legal Fund Name Including Umbrella', 'OFST020000;OFST010020']],
  ])('is the row of official codes in %j', async (rows) => {
    const { headers, columns, numbers } = await readLines(...rows, `${LU};Alder`);
    expect([headers, numbers]).toEqual([['OFST020000', 'OFST010020'], [3]]);
    expect(columns[0].headerRows).toEqual(rows.map((row) => row.split(';')[0]));
  });

  const grouped = [
    ['ISIN', 'Name', 'Ex-ante', null, 'Ex-post', null],
    [null, null, 'Ongoing', 'Dealing', 'Ongoing', 'Dealing'],
    [LU, 'Alder', 1.5, 0.1, 1.4, 0.2],
  ];

  test.each([
    ['merged cells', workbook({ Costs: grouped }, { merges: ['A1:A2', 'B1:B2', 'C1:D1', 'E1:F1'] })],
    ['text saved from merged cells', grouped.map((row) => row.join()).join('\n')],
    ['groups above a full row', `,,Ex-ante,,Ex-post,\nISIN,Name,Ongoing,Dealing,Ongoing,Dealing\n${grouped[2].join()}`],
  ])('spreads group labels in %s', async (_, file) => {
    const { columns, numbers } = await read(file);
    expect(columns.map((column) => column.name)).toEqual([
      'ISIN',
      'Name',
      'Ongoing',
      'Dealing',
      'Ongoing (E)',
      'Dealing (F)',
    ]);
    expect(columns.map((column) => column.headerRows.join(' / '))).toEqual([
      ...['ISIN', 'Name', 'Ex-ante / Ongoing', 'Ex-ante / Dealing', 'Ex-post / Ongoing', 'Ex-post / Dealing'],
    ]);
    expect(numbers).toEqual([3]);
  });

  test.each([
    ['a group reaches as far as its figures', ';;Ex-post;;', ['', '', 'Ex-post', 'Ex-post', '']],
    ['a unit stays with its column', ';;bps;;', ['', '', 'bps', '', '']],
    ['a title stays with its column', ';Index funds;;;', ['', 'Index funds', '', '', '']],
  ])('over headers that all differ, %s', async (_, above, groups) => {
    const { columns } = await readLines(above, 'ISIN;Name;Ongoing;Transaction;Currency', `${LU};Alder;1,4;0,2;EUR`);
    expect(columns.map(({ headerRows }) => headerRows.at(-2) ?? '')).toEqual(groups);
  });

  test('may have years as sub-headers', async () => {
    const { headers, numbers } = await readLines('ISIN;Name;Return;', ';;2024;2025', `${LU};Alder;4,1;5,2`);
    expect([headers, numbers]).toEqual([['ISIN', 'Name', '2024', '2025'], [3]]);
  });

  test('leaves out a title merged across the table', async () => {
    const rows = [['Costs in 2025'], ['ISIN', 'Name', 'TER'], [LU, 'Alder', 1.5]];
    expect((await read(workbook({ Funds: rows }, { merges: ['A1:C1'] }))).columns[2].headerRows).toEqual(['TER']);
  });
});

describe('columns', () => {
  test('keep their letters, and go only if they have neither header nor value', async () => {
    const { columns, texts } = await readLines(';ISIN;;Empty;;Name', `;${LU};;;;Alder`, `;${IE};;;x;Birch`);
    expect(columns.map(({ letter, name }) => `${letter} ${name}`)).toEqual([
      'B ISIN',
      'D Empty',
      'E Column E',
      'F Name',
    ]);
    expect(texts[1]).toEqual([IE, '', 'x', 'Birch']);
  });

  test('have names that are unique across the file', async () => {
    const rows = [
      ['ISIN', 'Name', 'Name', 'Name (C)', '__proto__'],
      [LU, 'a', 'b', 'c', 'd'],
    ];
    const { tables } = await read(workbook({ One: rows, Two: rows }));
    const names = tables.flatMap((table) => table.columns.map((column) => column.name));
    expect(names.slice(0, 6)).toEqual(['ISIN', 'Name', 'Name (C) 2', 'Name (C)', '__proto__', 'ISIN (Two)']);
    expect(new Set(names).size).toBe(10);
  });

  test('are lettered as a spreadsheet does', () => {
    expect([0, 25, 26, 701, 702, 16_383].map(columnLetter)).toEqual(['A', 'Z', 'AA', 'ZZ', 'AAA', 'XFD']);
  });
});
