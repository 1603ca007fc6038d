import { describe, expect, test } from 'vitest';
import { ALDER, BIRCH, CEDAR, DE, FR, HEADER, HEADERS, IE, LU, read, readLines, workbook } from './fixtures';

describe('rows', () => {
  const funds = [
    ';Dogwood;EUR;0,9',
    'LU900000001;Dogwood;;',
    'n/a;Dogwood;GBP;',
    'No ISIN yet;Dogwood;EUR;0,9',
    ';Total Return Bond;EUR;0,9',
    ';Total Bond Market;EUR;0,9',
    ';Source Physical Gold;USD;0,3',
    ';Sample Capital Fund;EUR;0,9',
  ];
  const others = [
    'Bond funds',
    ';Bond funds;;',
    'Total;;;2,1',
    '----;----;---;---',
    ';Total:;EUR;2,1',
    `Source:;${FR}`,
    ';Equity total;;2,1',
    ';;;2,1',
    '1);Closed to new investors',
    'Source: Alder; 31.12.2025',
    HEADER,
  ];

  describe.each([
    ['first', (row) => [HEADER, row, ALDER, BIRCH], [2, 3, 4], [3, 4]],
    ['in the middle', (row) => [HEADER, ALDER, row, BIRCH], [2, 3, 4], [2, 4]],
    ['last', (row) => [HEADER, ALDER, BIRCH, row], [2, 3, 4], [2, 3]],
  ])('%s', (_, around, withRow, withoutRow) => {
    test.each(funds)('the fund %j is a row, for its ISIN to be reported', async (row) => {
      const { numbers, headers } = await readLines(...around(row));
      expect([headers, numbers]).toEqual([HEADERS, withRow]);
    });

    test.each(others)('%j is no row and no header', async (row) => {
      const { tables, numbers, columns } = await readLines(...around(row));
      expect([tables.length, numbers]).toEqual([1, withoutRow]);
      expect(columns.map((column) => column.headerRows)).toEqual(HEADERS.map((header) => [header]));
    });
  });

  test('a fund with only a name counts in a table of ISINs and names', async () => {
    expect((await readLines('ISIN,Name', ',Dogwood', `${LU},Alder`, ',Elm')).numbers).toEqual([2, 3, 4]);
  });

  test.each([
    ['Alder Asia Equity', 'Alder Bond A', true],
    ['Alder Bond C EUR', 'Alder Bond D EUR', true],
    ['Alder Bond', 'Alder Bond A', false],
    ['Alder Bond Fund', 'Alder Bond A', false],
    ['Alder Fixed Income Funds', 'Alder Bond A', false],
    ['Fixed income', 'Alder Bond A', false],
  ])('the lone name %j before %j is a fund: %s', async (name, next, isFund) => {
    const { numbers } = await readLines(HEADER, `${LU};Alder Equity A;EUR;1,5`, `;${name};;`, `${IE};${next};USD;0,6`);
    expect(numbers).toEqual(isFund ? [2, 3, 4] : [2, 4]);
  });

  test.each([
    ['ISIN;Name', 'PENDING;Alder', `${IE};Birch`],
    [HEADER, 'NEW;Alder;EUR;1,5', BIRCH],
  ])('under %j, the first fund %j is a row', async (...lines) => {
    expect((await readLines(...lines)).numbers).toEqual([2, 3]);
  });

  test.each(['*', ' (1)', '²', ' 1)'])('the footnote mark %j is no part of an ISIN', async (mark) => {
    const { texts } = await readLines('ISIN;Name', `${LU}${mark};Alder`, `${IE};Birch`);
    expect(texts.map(([isin]) => isin)).toEqual([LU, IE]);
  });

  test('a first fund with two ISINs in its cell is no description of the columns', async () => {
    expect((await readLines('ISIN;Name', `${LU}, ${DE};Alder`, `${IE};Birch`)).numbers).toEqual([2, 3]);
  });

  test('funds with a remark for an ISIN do not start a new table', async () => {
    const { tables, numbers } = await readLines(
      'ISIN,Name,Manager',
      `${LU},Alder,Ash`,
      'Not issued,Elm,Oak',
      'Not issued,Fir,Yew',
      `${IE},Birch,Ash`,
    );
    expect([tables.length, numbers]).toEqual([1, [2, 3, 4, 5]]);
  });

  test('a first fund without an ISIN is no sub-header, though it fills a column without a header', async () => {
    const { headers, numbers } = await readLines('ISIN;Name;Currency;', ';Dogwood;EUR;new', `${LU};Alder;EUR;closed`);
    expect([headers, numbers]).toEqual([
      ['ISIN', 'Name', 'Currency', ''],
      [2, 3],
    ]);
  });

  test('a caption that fills every cell is no row and starts no table', async () => {
    expect((await readLines(HEADER, ALDER, 'Bonds;Bonds;Bonds;Bonds', BIRCH)).numbers).toEqual([2, 4]);
  });

  test('a disclaimer that commas cut into cells is no row', async () => {
    const disclaimer = 'The value of investments may fall, as well as rise, and you may lose money.';
    expect((await readLines('ISIN,Name,Manager', `${LU},Alder,Ash`, disclaimer, '', disclaimer)).numbers).toEqual([2]);
  });

  test('another kind of table below is left alone', async () => {
    const { numbers } = await readLines(HEADER, ALDER, '', 'Rates;Pair;Unit;Rate', 'Spot;Dollar;USD;1,08');
    expect(numbers).toEqual([2]);
  });

  test('a name merged down belongs to each share class', async () => {
    const rows = [
      ['Fund', 'ISIN'],
      ['Alder', LU],
      [null, IE],
      ['Birch', DE],
      [null, FR],
    ];
    const { texts } = await read(workbook({ Funds: rows }, { merges: ['A2:A3'] }));
    expect(texts.map((row) => row[0])).toEqual(['Alder', 'Alder', 'Birch', '']);
  });
});

describe('rows that are passed over', () => {
  test.each([
    ['a column of labels', 'Field', ['Example', '', ''], [3, 4]],
    ['a column of numbers', 'No', ['Sample 1', 'Sample 2', '1'], [4]],
    ['the first row alone', 'Group', ['Sample', 'Alder', 'Birch'], [3, 4]],
    ['a firm among others', 'Group', ['Alder', 'Sample', 'Birch'], [2, 3, 4]],
    ['the firm of every fund', 'Group', ['Example', 'Example', 'Example'], [2, 3, 4]],
    ['the start of a name', 'Fund', ['Sample Capital Fund', 'Example Bond', 'Birch'], [2, 3, 4]],
  ])('"Example" or "Sample" in %s', async (_, header, labels, funds) => {
    const rows = [CEDAR, ALDER, BIRCH].map((fund, at) => `${labels[at]};${fund}`);
    const { numbers, skipped } = await readLines(`${header};${HEADER}`, ...rows);
    expect(numbers).toEqual(funds);
    expect(skipped.map(({ reason }) => reason)).toEqual(
      funds.length < 3 ? [expect.stringMatching(`example.*${DE}`)] : [],
    );
  });

  test.each([
    [[';Total Bond Market;;0,9'], 'Row 4', 'Taken for a total or a note, as there is no ISIN: "Total Bond Market".'],
    [['', 'Total;;;2', '', 'tbd;Elm;EUR;0,3'], 'Row 7', 'Looks like a fund, but has no ISIN: "tbd".'],
    [[';Total Return Bond;;'], 'Row 4', 'Taken for a caption, as there is only a name: "Total Return Bond".'],
    [[`#${CEDAR}`], 'Row 4', `Passed over as a title or a note, in spite of an ISIN: ${DE}.`],
    [Array(7).fill(`Closed: ${FR} as of today`), 'Rows 4, 5, 6, 7, 8 and 2 more', expect.stringContaining(FR)],
  ])('%j is named', async (rows, sheet, reason) => {
    const { numbers, skipped } = await readLines(HEADER, ALDER, BIRCH, ...rows);
    expect([numbers, skipped]).toEqual([[2, 3], [{ sheet, reason }]]);
  });

  test('a fund without an ISIN is named though the header comes again before the first ISIN', async () => {
    const { skipped } = await readLines(HEADER, 'tbd;Elm;EUR;0,3', '', 'Bonds', HEADER, BIRCH);
    expect(skipped.map(({ sheet }) => sheet)).toEqual(['Row 2']);
  });

  test('an example among funds across is named by its column and sheet', async () => {
    const rows = [
      ['Field', 'Example', 'Fund 1', 'Fund 2'],
      ['ISIN', FR, LU, IE],
      ['TER', 1, 1.5, 0.6],
    ];
    const { numbers, skipped } = await read(workbook({ Form: rows }));
    expect([numbers, skipped.map(({ sheet }) => sheet)]).toEqual([[3, 4], ['Column B of Form']]);
  });

  test('titles, captions, plain totals and notes are not named', async () => {
    const lines = ['As of;31.12.2025', HEADER, ALDER, 'Bonds', HEADER, BIRCH, 'Total;;EUR;2,1', 'Source: Alder'];
    expect((await readLines(...lines)).skipped).toEqual([]);
  });
});
