import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openSource } from '@/lib/read/open';
import { DE, IE, LU, read, readLines, rowsOf } from './fixtures';

describe('delimiters and line ends', () => {
  const rows = [
    ['ISIN', 'Name', 'TER'],
    [LU, 'Alder Equity', '1.5'],
    [IE, 'Alder Bond', '0.6'],
  ];

  test.each(
    [',', ';', '\t', '|'].flatMap((delimiter) => ['\n', '\r\n', '\r', '\r\r\n'].map((end) => [delimiter, end])),
  )('%j with %j', async (delimiter, end) => {
    const { texts, numbers } = await read(rows.map((row) => row.join(delimiter)).join(end));
    expect([texts, numbers]).toEqual([rows.slice(1), [2, 3]]);
  });

  test('line ends may be mixed', async () => {
    expect((await read(`ISIN,Name\r\n${LU},A\n${IE},B\r${DE},C\n\x1a`)).numbers).toEqual([2, 3, 4]);
  });

  test('a sep= line names the delimiter and is not a row', async () => {
    const { texts, numbers } = await readLines('sep=~', 'ISIN~Name', `${LU}~Alder, A; B`);
    expect([texts, numbers]).toEqual([[[LU, 'Alder, A; B']], [2]]);
  });

  test('commas in the title, the headers and the numbers do not outvote semicolons', async () => {
    const { texts } = await readLines(
      'Funds, fees, and more',
      'Name, long;ISIN;TER, %',
      `Alder, A;${LU};1,5`,
      `Alder, B;${IE};0,6`,
    );
    expect(texts[0]).toEqual(['Alder, A', LU, '1,5']);
  });

  test('pipes inside values do not outvote commas', async () => {
    const { texts } = await readLines('ISIN,Countries', `${LU},DE|FR|IT|ES`, `${IE},DE|FR|AT|CH`);
    expect(texts[1]).toEqual([IE, 'DE|FR|AT|CH']);
  });

  test.each([
    ['every line', 'ISIN,Name,', ','],
    ['data rows', 'ISIN,Name', ',,'],
    ['the header', 'ISIN,Name,,', ''],
  ])('trailing delimiters on %s add no column and no fault', async (_, header, end) => {
    const { headers, faulty } = await readLines(header, `${LU},Alder A${end}`, `${IE},Alder B${end}`);
    expect([headers, faulty]).toEqual([['ISIN', 'Name'], []]);
  });

  test('a single column of ISINs is a table', async () => {
    const { headers, texts } = await readLines('ISIN', LU, IE);
    expect([headers, texts]).toEqual([['ISIN'], [[LU], [IE]]]);
  });

  test('lines that Excel wrapped in quotes as a whole are split', async () => {
    expect((await readLines('"ISIN,Name"', `"${LU},""Alder, A"""`)).texts).toEqual([[LU, 'Alder, A']]);
  });
});

describe('quotes', () => {
  test.each([
    ['|', 'Alder "Green" Equity', 'Alder "Green" Equity'],
    ['|', '"Alder" 130/30, B', '"Alder" 130/30, B'],
    ['|', '"Alder" and "Birch"', '"Alder" and "Birch"'],
    ['|', '"Alder | Birch"', 'Alder | Birch'],
    ['|', '""', ''],
    [',', '""""""', ''],
    [',', '"Alder ""Green"", A"', 'Alder "Green", A'],
    [',', '"Alder "Green" Equity, A"', 'Alder "Green" Equity, A'],
    [',', '"Alder \\"Green\\", A"', 'Alder "Green", A'],
    [';', '"Alder "Green" Equity"', 'Alder "Green" Equity'],
    [';', '"Alder "Green""', 'Alder "Green"'],
    [';', '""Alder" Equity"', '"Alder" Equity'],
    [';', '"Alder 5" Bond"', 'Alder 5" Bond'],
    [';', '"Alder" and "Birch"', '"Alder" and "Birch"'],
    [';', '"""Alder ""Green"" Equity"""', '"Alder "Green" Equity"'],
    ['|', '"Alder "Green" Equity"', '"Alder "Green" Equity"'],
    [',', ' "Alder, A" ', 'Alder, A'],
    [',', '"Alder\r\nEquity"', 'Alder\nEquity'],
    [',', '"Alder Equity', '"Alder Equity'],
  ])('between %j, %j is %j', async (delimiter, written, expected) => {
    const rows = [
      ['ISIN', 'Name', 'Currency'],
      [LU, written, 'EUR'],
      [IE, 'Birch', 'USD'],
    ];
    const { texts, numbers, faulty } = await readLines(...rows.map((row) => row.join(delimiter)));
    expect(texts).toEqual([[LU, expected, 'EUR'], rows[2]]);
    expect([numbers, faulty]).toEqual([[2, 3], []]);
  });

  test('stray quotes on two lines do not swallow the rows between them', async () => {
    const { texts } = await readLines(
      'ISIN|Name|Currency',
      `${LU}|"Alder|EUR`,
      `${IE}|Birch|USD`,
      `${DE}|Cedar 5"|CHF`,
    );
    expect(texts.map((row) => row[1])).toEqual(['"Alder', 'Birch', 'Cedar 5"']);
  });

  test('stray quotes on one line of a pipe file do not join its cells', async () => {
    expect((await readLines('ISIN|Name|Note', `${LU}|"Alder|size 5"`)).texts).toEqual([[LU, '"Alder', 'size 5"']]);
  });

  test('a quoted list of ISINs over several lines stays one cell', async () => {
    const { texts } = await readLines('ISIN,Name,Classes', `${LU},Alder,"${IE}\n${DE}"`);
    expect(texts).toEqual([[LU, 'Alder', `${IE}\n${DE}`]]);
  });

  test('unquoted line breaks in a pipe file are put back into their cell', async () => {
    const { texts } = await readLines('ISIN|Objective|SRI', `${LU}|Growth.`, '', 'And income.|4', `${IE}|Income|2`);
    expect(texts).toEqual([
      [LU, 'Growth.\n\nAnd income.', '4'],
      [IE, 'Income', '2'],
    ]);
  });

  test('whatever is quoted by the rules reads back as it was', async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'ab1 ,;|\t"\né\\'), maxLength: 8 });
    const table = fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(fc.constantFrom(',', ';', '|', '\t'), table, async (delimiter, rows) => {
      const quote = (text) =>
        text.includes(delimiter) || /["\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
      const all = [['Name', 'ISIN', 'Note', 'Link'], ...rows.map(([name, ...rest]) => [name, LU, ...rest])];
      const file = all.map((row) => `${row.map(quote).join(delimiter)}\r\n`).join('');
      const expected = all.slice(1).map((row) => row.map((text) => text.trim().replace(/^""$/, '')));
      const { texts, faulty } = await read(file);
      expect([texts, faulty]).toEqual([expected, []]);
    });
    await fc.assert(property, { seed: 4180, numRuns: 400 });
  });
});

test.each([
  ['  0263494\u00A0', '0263494'],
  ['="0540528"', '0540528'],
  ['"=""0540528"""', '0540528'],
  ['1E2345', '1E2345'],
  ['n/a', 'n/a'],
  ['Al\0der', 'Alder'],
  ["'=1+2", '=1+2'],
  ["''=x", "'=x"],
  ["'-5 years", '-5 years'],
  ["'s-Hertogenbosch", "'s-Hertogenbosch"],
])('the cell %j reads as %j', async (written, expected) => {
  expect((await readLines('ISIN,Value', `${LU},${written}`)).texts).toEqual([[LU, expected]]);
});

describe('rows with too many or too few cells', () => {
  const header = 'ISIN,Name,Currency,TER,Fee';
  const sound = [`${IE},Birch,USD,0.6,0.5`, `${DE},Cedar,CHF,0.2,0.1`];

  test.each([
    ['an unquoted comma', `${LU},Alder, Class A,EUR,1.5,1.2`, /6 cells where the header has 5/],
    ['an unquoted comma and a blank last cell', `${LU},Alder, Class A,EUR,1.5,`, /6 cells/],
    ['an unquoted decimal comma and a blank last cell', `${LU},Alder,EUR,1,5,`, /6 cells/],
    ['a cell missing in the middle', `${LU},Alder,1.5,1.2`, /4 cells where the header has 5/],
  ])('a row with %s is reported, and the others are not', async (_, row, message) => {
    const { rows, faulty, headers } = await readLines(header, row, ...sound);
    expect([faulty, headers.length]).toEqual([[2], 5]);
    expect(rows[0].fault).toMatch(message);
  });

  test('an unquoted comma before the ISIN is reported', async () => {
    const { faulty, headers } = await readLines(
      'Name,ISIN,Currency',
      `Alder, A,${LU},EUR`,
      `Birch,${IE},USD`,
      `Cedar,${DE},CHF`,
    );
    expect([faulty, headers]).toEqual([[2], ['Name', 'ISIN', 'Currency']]);
  });

  test('unquoted decimal commas in every row are reported in every row', async () => {
    expect((await readLines('ISIN,Name,TER', `${LU},Alder,1,52`, `${IE},Birch,0,64`)).faulty).toEqual([2, 3]);
  });

  test.each([
    ['ISIN,Name, in full,Management fee,TER,Entry fee', '"Name, in full"'],
    ['ISIN,Name,Management fee (A,B),TER,Entry fee', '"Management fee (A,B)"'],
  ])('an unquoted comma in the header %j is reported in every row', async (labels, label) => {
    const { faulty, rows } = await readLines(labels, `${LU},Alder,1.2,1.5,5`, `${IE},Birch,0.4,0.6,3`);
    expect(faulty).toEqual([2, 3]);
    expect(rows[0].fault).toContain(label);
  });

  test.each(['ISIN, Name, TER, Notes', 'ISIN,Name,TER,Notes', 'ISIN, Name,TER', 'ISIN, Name,TER,'])(
    'the header %j, with spaces or an unused column, is sound',
    async (labels) => expect((await readLines(labels, `${LU},Alder,1.2`, `${IE},Birch,0.4`)).faulty).toEqual([]),
  );

  test('without a header, the odd row out is reported', async () => {
    expect((await readLines(`${LU},Alder, A,EUR,1.5,1.2`, ...sound)).faulty).toEqual([1]);
  });

  test.each([
    ['leaves out its trailing blanks', `${LU},Alder,EUR`],
    ['has one trailing delimiter', `${LU},Alder,EUR,1.5,1.2,`],
  ])('a row that only %s is sound', async (_, row) => {
    const { faulty, texts } = await readLines(header, row, ...sound);
    expect([faulty, texts[0].length]).toEqual([[], 5]);
  });

  test('a lone short row is reported where the other rows spell out their blanks', async () => {
    const { faulty } = await readLines(header, `${LU},Alder,EUR,1.2`, ...Array(12).fill(`${IE},Birch,USD,0.6,`));
    expect(faulty).toEqual([2]);
  });

  test.each([`${LU},Alder,EUR,1.`, `${LU},Alder,EUR,1.5,"1`, 'LU90000'])(
    'a file cut off at %j says so',
    async (end) => {
      const { rows, faulty } = await read([header, ...sound, end].join('\n'));
      expect(faulty).toEqual([4]);
      expect(rows[2].fault).toMatch(/cut off/);
    },
  );
});

test('rows come in batches, and again from the first on each call', async () => {
  const { tables } = await openSource(
    Buffer.from(`ISIN,Place\n${Array.from({ length: 1200 }, (_, at) => `${LU},${at}\n`).join('')}`),
  );
  const sizes = [];
  for await (const batch of tables[0].batches()) sizes.push(batch.length);
  expect(sizes).toEqual([500, 500, 200]);
  expect((await rowsOf(tables[0])).map((row) => Number(row.cells[1]))).toEqual([...Array(1200).keys()]);
});

test('a pipe file loses the commas with which a spreadsheet filled up its lines', async () => {
  const { headers, texts } = await readLines('ISIN|Name|TER,', `${LU}|Alder, A|1.5`, `${IE}|Birch|0.6,`);
  expect([headers, ...texts]).toEqual([
    ['ISIN', 'Name', 'TER'],
    [LU, 'Alder, A', '1.5'],
    [IE, 'Birch', '0.6'],
  ]);
});

describe('text that went through other programs', () => {
  test.each(['', ';;'])('a line that a spreadsheet quoted whole, with the padding %j, is split', async (padding) => {
    const lines = ['ISIN,Name,TER', `"${LU},""Alder, A"",1.5"`, `${IE},Birch,0.6`];
    const { headers, texts } = await readLines(...lines.map((line) => line + padding));
    expect([headers, ...texts].map((row) => row.join('/'))).toEqual([
      'ISIN/Name/TER',
      `${LU}/Alder, A/1.5`,
      `${IE}/Birch/0.6`,
    ]);
  });

  test('in a pipe file, a short row does not take in the total under it', async () => {
    const { texts } = await readLines('ISIN|Name|TER', `${LU}|Alder`, 'Total|2.1', `${IE}|Birch|0.6`);
    expect(texts[0]).toEqual([LU, 'Alder', '']);
  });

  test('in a pipe file, a row of units does not take in the short row under it', async () => {
    expect(
      (await readLines('ISIN|TER|Name|Currency', '|in %', `${LU}|1.5|Alder`, `${IE}|0.6|Birch|USD`)).numbers,
    ).toEqual([3, 4]);
  });

  test('two files joined with their byte order marks are one table', async () => {
    const header = '\uFEFF"ISIN";"Name"';
    expect((await readLines(header, `${LU};Alder`, header, `${IE};Birch`)).numbers).toEqual([2, 4]);
  });

  test('a row that an unquoted line break cuts short is not saved in part', async () => {
    const { rows } = await readLines(
      'ISIN;Name;TER',
      `${LU};Alder`,
      'Equity;1,5',
      `${IE};Birch;0,6`,
      `${DE};Cedar;0,2`,
    );
    expect(rows[0].fault).toMatch(/go on in the next line/);
  });
});
