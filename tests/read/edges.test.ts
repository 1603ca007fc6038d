import { describe, expect, test } from 'vitest';
import { DE, FR, IE, LU, read, readLines, workbook } from './fixtures';

describe('a file without a final line end', () => {
  const lastRow = async (values) => {
    const rows = values.split(' ').map((value, at) => `${[LU, IE, DE, FR][at]};${value}`);
    return (await read(['ISIN;Value', ...rows].join('\n'))).rows.at(-1);
  };

  test.each([
    '1.45% 0.8% 1',
    '1.45% 0.80% 1.85',
    '1,45 0,80 1,8',
    '1.45 0.65 1.12 1.8',
    '1.45 0.8 1.7 1',
    '1.45 0.8 1.',
    '2015-03-16 2018-07-02 2021-11-2',
    '1.2.2015 16.11.2018 3.4.20',
    '20150316 20180702 20190107 202111',
    'EUR USD EU',
    'distributing accumulating distri',
  ])('is cut in the last of %j', async (values) => {
    expect((await lastRow(values)).cells[1]).toMatchObject({ unread: 'cut' });
  });

  test.each([
    '1.45% 0.8% 2%',
    '1.45 0.80 1.85',
    '4 5 3',
    '2015-03-16 2021-11-20',
    'EUR USD CHF',
    '1.45 0.8 "1"',
    'yes no no',
  ])('is whole in %j', async (values) => {
    const { cells, doubt } = await lastRow(values);
    expect([typeof cells[1], doubt]).toEqual(['string', undefined]);
  });

  test('is read with a doubt if another column shows that the file drops final zeros', async () => {
    const { rows } = await read(`ISIN;Fee;TER\n${LU};1.2;1.45\n${IE};0.55;0.65\n${DE};1;1.12\n${FR};1.5;1.8`);
    expect(rows.at(-1)).toMatchObject({ cells: [FR, '1.5', '1.8'], doubt: { column: 2 } });
  });

  test.each(['1.45 0.8 1.7', '1000 50000 100', 'Alder Birchwood Ced'])('is read with a doubt in %j', async (values) => {
    expect(await lastRow(values)).toMatchObject({ cells: [DE, values.split(' ')[2]], doubt: { column: 1 } });
  });
});

test('a blank cell beyond the header in every row is named, as a label may be missing', async () => {
  const notes = async (header) => (await readLines(header, `${LU};1.2;1.4;`, `${IE};0.6;0.8;`)).skipped;
  expect(await notes('ISIN;TER;Remark')).toEqual([
    { sheet: 'Column D', reason: expect.stringContaining('one column off') },
  ]);
  expect(await notes('ISIN;Fee;TER;')).toEqual([]);
});

test('the last value of a short row is doubted if it would fit the next column too', async () => {
  const { rows } = await readLines('ISIN,Fee,TER', `${LU},1.5`, `${IE},0.5,0.6`, `${DE},0.1,0.2`);
  expect(rows.map(({ doubt }) => doubt?.column)).toEqual([1, undefined, undefined]);
});

describe('a header that is one cell short', () => {
  test('moves past the numbers of the rows', async () => {
    const { headers, texts, faulty } = await readLines('ISIN,TER,Fee', `1,${LU},1.5,`, `2,${IE},0.6,10`);
    expect([headers, texts[0], faulty]).toEqual([['', 'ISIN', 'TER', 'Fee'], ['1', LU, '1.5', ''], []]);
  });

  test.each([
    ['in the middle', ['ISIN,TER,Fee', `${LU},1.2,1.5,`, `${IE},0.5,0.6,10`]],
    ['before a trailing delimiter', ['ISIN,TER,Fee,', `${LU},1.2,1.5,5,`, `${IE},0.5,0.6,,`]],
    ['at the start', ['ISIN,TER,Fee', `Alder,${LU},1.5,`, `Birch,${IE},0.6,`]],
  ])('%s spoils every row, also one that ends in a blank', async (_, lines) => {
    expect((await readLines(...lines)).faulty).toEqual([2, 3]);
  });
});

test('a group label that was centred by hand covers its whole group', async () => {
  const { columns } = await readLines(';;Entry;;;Exit;', 'ISIN;Min;Now;Max;Min;Now;Max', `${LU};0;3;5;0;1;2`);
  expect(columns.slice(1).map(({ headerRows }) => headerRows[0])).toEqual([
    'Entry',
    'Entry',
    'Entry',
    'Exit',
    'Exit',
    'Exit',
  ]);
});

describe('titles and footnotes', () => {
  test('each table has the titles above it, and the marked footnotes of the sheet', async () => {
    const { tables } = await readLines(
      'KIID data',
      'ISIN;Name;Risk',
      `${LU};Alder;5`,
      '',
      'KID data',
      'Name;ISIN;Risk',
      `Birch;${IE};3`,
      '* From 1 to 7',
      'Source: Alder',
    );
    expect(tables.map(({ titles, footnotes }) => [titles, footnotes])).toEqual([
      [['KIID data'], ['* From 1 to 7']],
      [['KID data'], ['* From 1 to 7', 'Source: Alder']],
    ]);
  });

  test('a sheet with funds across has them too', async () => {
    const rows = [['KIID data'], ['ISIN', LU, IE], ['Risk', 5, 3], ['* From 1 to 7']];
    expect(await read(workbook({ Funds: rows }))).toMatchObject({
      titles: ['KIID data'],
      footnotes: ['* From 1 to 7'],
    });
  });
});
