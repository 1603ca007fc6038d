import ExcelJS from 'exceljs';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import * as XLSX from 'xlsx';
import { OfflineHub } from '@/lib/wiring/offline-hub';
import { compoundFile, DE, edited, FR, IE, LU, mlCell, read, spreadsheetMl, workbook } from './fixtures';
import { int, record, text } from './xlsb-fixtures';

// A sheet is rows of texts. `~` begins a struck-out cell, and `^` the first cell of a hidden row or column.

const isStruck = (cell) => cell.startsWith('~');
const plain = (cell) => cell.replace(/^[~^]/, '');
const isHiddenRow = (cells, index) => index > 0 && cells[0].startsWith('^');
const hiddenColumns = ([header]) => header.flatMap((cell, at) => (cell.startsWith('^') ? at : []));
const words = (...values) => Buffer.from(Uint16Array.from(values).buffer);

async function xlsx(rows, edit = (_sheet) => {}) {
  const book = new ExcelJS.Workbook();
  const sheet = book.addWorksheet('Funds');
  rows.forEach((cells, index) => {
    const row = sheet.addRow(cells.map(plain).map((cell) => Number(cell) || cell));
    row.hidden = isHiddenRow(cells, index);
    for (const [at, cell] of cells.entries()) if (isStruck(cell)) row.getCell(at + 1).font = { strike: true };
  });
  for (const at of hiddenColumns(rows)) sheet.getColumn(at + 1).hidden = true;
  edit(sheet);
  return Buffer.from(await book.xlsx.writeBuffer());
}

function xls(rows, afterCells = []) {
  const biff = (type, ...pieces) => Buffer.concat([words(type, Buffer.concat(pieces).length), ...pieces]);
  const start = (kind) => biff(0x809, words(0x600, kind, 0, 0, 0, 0, 0, 0));
  const globals = (sheetAt) =>
    Buffer.concat([
      start(5),
      ...[0, 8].map((flags) => biff(0x31, words(200, flags, 0, 400, 0, 0, 0), Buffer.from('\x01\0A'))),
      ...[0, 1].map((font) => biff(0xe0, words(font), Buffer.alloc(18))),
      biff(0x85, int(sheetAt), Buffer.from('\0\0\x05\0Funds')),
      biff(0x0a),
    ]);
  const sheet = rows.flatMap((cells, row) => [
    biff(0x208, words(row, 0, 0, 255, 0, 0, isHiddenRow(cells, row) ? 0x20 : 0, 0)),
    ...cells.map((cell, at) =>
      biff(0x204, words(row, at, Number(isStruck(cell)), plain(cell).length), Buffer.from(`\0${plain(cell)}`)),
    ),
  ]);
  const columns = hiddenColumns(rows).map((at) => biff(0x7d, words(at, at, 2000, 0, 1, 0)));
  return compoundFile({
    Workbook: Buffer.concat([globals(globals(0).length), start(0x10), ...columns, ...sheet, ...afterCells, biff(0x0a)]),
  });
}

function xlsb(rows) {
  const parts = unzipSync(workbook({ Funds: [] }, { bookType: 'xlsb' }));
  const font = (flags) => record(43, words(200, flags, 400, 0), Buffer.alloc(13), text('A'));
  const style = (at) => record(47, words(0, 0, at), Buffer.alloc(10));
  const cells = rows.flatMap((row, index) => [
    record(0, int(index), int(0), words(300, isHiddenRow(row, index) ? 0x1000 : 0), Buffer.alloc(5)),
    ...row.map((cell, at) => record(6, int(at), int(Number(isStruck(cell))), text(plain(cell)))),
  ]);
  const columns = hiddenColumns(rows).map((at) => record(60, int(at), int(at), int(2000), int(0), words(1)));
  return zipSync({
    ...parts,
    'xl/styles.bin': Buffer.concat([font(0), font(8), record(617, int(2)), style(0), style(1), record(618)]),
    'xl/worksheets/sheet1.bin': Buffer.concat([...columns, record(145), ...cells, record(146)]),
  });
}

/** Tags for the columns, rows and cells of a format in XML. */
const markup = (rows, column, row, cell) =>
  rows[0].map((label) => column(label.startsWith('^'))).join('') +
  rows
    .map((cells, index) =>
      row(isHiddenRow(cells, index), cells.map((each) => cell(isStruck(each), plain(each))).join('')),
    )
    .join('');

function ods(rows) {
  const visibility = (hidden) => (hidden ? ' table:visibility="collapse"' : '');
  const table = markup(
    rows,
    (hidden) => `<table:table-column${visibility(hidden)}/>`,
    (hidden, cells) => `<table:table-row${visibility(hidden)}>${cells}</table:table-row>`,
    (struck, value) =>
      `<table:table-cell table:style-name="${struck ? 's' : 'p'}" office:value-type="string"><text:p>${value}</text:p></table:table-cell>`,
  );
  const style =
    '<style:style style:name="s"><style:text-properties style:text-line-through-type="single"/></style:style>';
  const content = `<office:document-content>${style}<office:body><table:table table:name="Funds">${table}</table:table></office:body></office:document-content>`;
  return edited(workbook({ Funds: [] }, { bookType: 'ods' }), () => content, 'content.xml');
}

const ml = (rows) =>
  spreadsheetMl(
    `<Styles><Style ss:ID="s"><Font ss:StrikeThrough="1"/></Style></Styles><Worksheet ss:Name="Funds"><Table>${markup(
      rows,
      (hidden) => `<Column ss:Hidden="${Number(hidden)}"/>`,
      (hidden, cells) => `<Row ss:Hidden="${Number(hidden)}">${cells}</Row>`,
      (struck, value) => mlCell(value, 'String', struck ? 'ss:StyleID="s"' : ''),
    )}</Table></Worksheet>`,
  );

const html = (rows) =>
  `<style>.xl65 {text-decoration: line-through}</style><table>${markup(
    rows,
    (hidden) => `<col style="${hidden ? 'display:none' : ''}">`,
    (hidden, cells) => `<tr ${hidden ? 'hidden' : ''}>${cells}</tr>`,
    (struck, value) => `<td class="${struck ? 'xl65' : ''}">${value}</td>`,
  )}</table>`;

const reasons = ({ skipped }) => skipped.map(({ sheet, reason }) => `${sheet.replace(/ of .*/, '')}: ${reason}`);

describe.each(Object.entries({ xlsx, xls, xlsb, ods, ml, html }))('in %s', (_, saved) => {
  const open = async (...lines) => read(await saved(lines.map((line) => line.split(' '))));

  test('a struck-out cell is not read', async () => {
    const { rows } = await open('ISIN TER', `${LU} ~1.45`, `${IE} 0.8`);
    expect(rows.map(({ cells }) => cells[1].unread)).toEqual(['struck', undefined]);
  });

  test('a row with a struck-out ISIN is left out, and named', async () => {
    const source = await open('ISIN TER Note', `~${LU} ~1.45 closed`, `${IE} 0.8 open`);
    expect([source.texts, reasons(source)]).toEqual([
      [[IE, '0.8', 'open']],
      [`Row 2: Struck out, and not saved: ${LU}.`],
    ]);
  });

  test('a column is left out if its header is struck out, or all of its values', async () => {
    const source = await open('ISIN ~TER TER TER', `${LU} 1.6 ~1.5 1.2`, `${IE} 0.9 ~0.8 0.6`);
    expect([source.texts[0], reasons(source)]).toEqual([
      [LU, '1.2'],
      ['Columns B, C: Struck out, and not saved: TER, TER.'],
    ]);
  });

  test('a hidden row is read unless a visible one has other figures for the same thing', async () => {
    const source = await open(
      'ISIN Market TER',
      `^${LU} Paris 1.45`,
      `${LU} Paris 1.25`,
      `^${LU} Milan 1.25`,
      `^${IE} Paris 0.8`,
    );
    expect(source.rows.map(({ number, hidden }) => [number, hidden])).toEqual([
      [3, undefined],
      [4, true],
      [5, true],
    ]);
    expect(reasons(source)).toEqual([`Row 2: Hidden, and replaced by a visible row: ${LU}.`]);
  });

  test('in a list of one row an ISIN, a hidden second row is replaced even if its words differ', async () => {
    const { numbers } = await open(
      'ISIN Name TER',
      `^${LU} Elder 1.45`,
      `${LU} Alder 1.25`,
      `${IE} Birch 0.8`,
      `${DE} Cedar 0.2`,
    );
    expect(numbers).toEqual([3, 4, 5]);
  });

  test('a hidden column says so', async () => {
    const { columns } = await open('ISIN ^TER TER', `${LU} 1.45 1.25`);
    expect(columns.map(({ hidden }) => hidden)).toEqual([undefined, true, undefined]);
  });

  test('with funds across, a struck-out or hidden column is a fund', async () => {
    const { texts } = await open(
      `ISIN ~${DE} ^${LU} ${LU} ${FR}`,
      'Name ~Cedar Alder Alder Elm',
      'TER ~0.2 1.45 1.25 0.9',
    );
    expect(texts).toEqual([
      [LU, 'Alder', '1.25'],
      [FR, 'Elm', '0.9'],
    ]);
  });
});

test("a first run in the cell's struck-out font is left out, and the rest is read", async () => {
  const file = await xlsx(
    [
      ['ISIN', 'TER'],
      [LU, '~x'],
    ],
    (sheet) => {
      sheet.getCell('B2').value = { richText: [{ text: '1.45%' }, { text: ' 1.25%', font: { bold: true } }] };
    },
  );
  expect((await read(file)).texts).toEqual([[LU, '1.25%']]);
});

test('a column that is dragged shut counts as hidden', async () => {
  const hub = new OfflineHub();
  const rows = [
    ['ISIN', 'TER', 'TER'],
    [LU, '1.45%', '1.25%'],
  ];
  await hub.import(
    await xlsx(rows, (sheet) => {
      sheet.getColumn(2).width = 0.1;
    }),
  );
  expect(hub.shareClasses.get(LU).records.openfunds.values).toEqual({ OFST452100: '0.0125' });
});

describe('a conditional format', () => {
  const ROWS = [
    ['ISIN', 'Status', 'Fee', 'Ends'],
    [LU, 'open', '1.5', ''],
    [IE, 'Closed & merged', '0.6', '40000'],
  ];
  const ruled = async (rule, ref = 'A2:D9', font = { strike: true }) =>
    read(await xlsx(ROWS, (sheet) => sheet.addConditionalFormatting({ ref, rules: [{ ...rule, style: { font } }] })));
  const expression = (formula) => ({ type: 'expression', formulae: [formula] });
  const NAMED = [expect.stringMatching(/^Conditional formats.*struck out/)];

  test.each([
    '$B2="closed & merged"',
    '$B2<>$B$2',
    'ISNUMBER(SEARCH("merged",$B2))',
    'OR(LEFT($B2,1)="C",$C2>=2)',
    'AND(NOT(ISBLANK($D2)),$D2<TODAY())',
  ])('strikes out the row for which %s holds', async (formula) => {
    const file = await ruled(expression(formula));
    expect(file.texts.map(([isin]) => isin)).toEqual([LU]);
    expect(reasons(file)).toEqual([expect.stringMatching(/^Row 3.*Struck out/)]);
  });

  test.each([
    [{ type: 'cellIs', operator: 'lessThan', formulae: [1] }, 'C2:C9', 2],
    [{ type: 'containsText', operator: 'containsText', text: 'closed' }, 'B2:B9', 1],
    [expression('B2<>"open"'), 'C2:C9', 2],
  ])('%j over %s strikes out one cell', async (rule, ref, column) => {
    const { rows } = await ruled(rule, ref);
    const struck = rows.map(({ cells }) => cells.flatMap((cell, at) => (cell.unread === 'struck' ? at : [])));
    expect(struck).toEqual([[], [column]]);
  });

  test('changes nothing if it holds nowhere, or does not strike out', async () => {
    for (const file of [
      await ruled(expression('$B2="gone"')),
      await ruled(expression('TRUE'), 'A2:D9', { bold: true }),
    ])
      expect([file.texts, reasons(file)]).toEqual([ROWS.slice(1), []]);
  });

  test.each(['COUNTIF($B:$B,$B2)>1', '$C2+1>2', 'Notes!$A2="x"', 'SEARCH("c*d",$B2)', 'AND($B2="x"'])(
    'is named if %s cannot be calculated',
    async (formula) => {
      const file = await ruled(expression(formula));
      expect([file.texts, reasons(file)]).toEqual([ROWS.slice(1), NAMED]);
    },
  );

  test('is named in Excel 2003 XML', async () => {
    const rule =
      '<ConditionalFormatting><Condition><Format Style="text-line-through:single"/></Condition></ConditionalFormatting>';
    const rows = ['ISIN', LU].map((text) => `<Row>${mlCell(text)}</Row>`).join('');
    const file = spreadsheetMl(`<Worksheet ss:Name="Funds"><Table>${rows}</Table>${rule}</Worksheet>`);
    expect(reasons(await read(file))).toEqual(NAMED);
  });

  test('is named in an ODS', async () => {
    const styles =
      '<style:style style:name="Gone"><style:text-properties style:text-line-through-style="solid"/></style:style>' +
      '<style:style style:name="ce9"><style:map style:apply-style-name="Gone"/></style:style>';
    const ods = workbook({ Funds: ROWS }, { bookType: 'ods' });
    const file = edited(ods, (xml) => xml.replace('</office:automatic-styles>', `${styles}$&`), 'content.xml');
    expect(reasons(await read(file))).toEqual(NAMED);
  });

  test('is named in an XLS', async () => {
    const rule = Buffer.alloc(130);
    [rule[9], rule[80]] = [4, 0x80];
    expect(reasons(await read(xls(ROWS, [Buffer.concat([words(0x1b1, rule.length), rule])])))).toEqual(NAMED);
  });

  test('is named in an XLSB', async () => {
    const parts = unzipSync(workbook({ Funds: ROWS }, { bookType: 'xlsb' }));
    // A record of type 507 and 11 bytes, whose one property strikes out.
    const format = Buffer.concat([Buffer.from([0xfb, 3, 11]), words(0, 0, 1, 0x1d, 5), Buffer.from([1])]);
    parts['xl/styles.bin'] = Buffer.concat([parts['xl/styles.bin'], format]);
    expect(reasons(await read(Buffer.from(zipSync(parts))))).toEqual(NAMED);
  });
});

describe('links', () => {
  const URL = 'https://alder.example/kid?a=1&b=2';
  const linked = (v) => ({ t: 's', v, l: { Target: URL } });
  const rows = () => [
    ['ISIN', 'Name', 'KID', 'Papers', 'KID date'],
    [LU, 'Alder', 'Alder KID', 'PDF', '2025-03-04'].map(linked),
  ];

  test.each(['xlsx', 'xlsb', 'biff8', 'ods', 'xlml', 'html'])(
    'in %s, only a text that stands for its link gives way',
    async (bookType) => {
      expect((await read(workbook({ Funds: rows() }, { bookType }))).texts).toEqual([
        [LU, 'Alder', URL, URL, '2025-03-04'],
      ]);
    },
  );

  test('a formula may make the link', async () => {
    const sheet = XLSX.utils.aoa_to_sheet([
      ['ISIN', 'Factsheet'],
      [LU, { t: 's', v: 'Open', f: `HYPERLINK("${URL}","Open")` }],
    ]);
    expect((await read(XLSX.write(XLSX.utils.book_new(sheet), { type: 'buffer' }))).texts).toEqual([[LU, URL]]);
  });
});

test('an import keeps the visible row of an ISIN, also where the hidden one comes first and has other words', async () => {
  const hub = new OfflineHub();
  await hub.import(
    await xlsx([
      ['OFST020000', 'OFST020540'],
      [`^${LU}`, 'USD'],
      [LU, 'EUR'],
    ]),
  );
  expect(hub.shareClasses.get(LU).records.openfunds.values.OFST020540).toBe('EUR');
});
