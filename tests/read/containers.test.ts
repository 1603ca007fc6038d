import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { struckOut } from '@/lib/read/source';
import { edited, formatted, IE, inline, LU, mlCell, read, spreadsheetMl, withRows, workbook } from './fixtures';

const cellRead = async (cell, options) =>
  (
    await read(
      workbook(
        {
          Funds: [
            ['ISIN', 'Value'],
            [LU, cell],
          ],
        },
        options,
      ),
    )
  ).rows[0].cells[1];

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['xlsx', 'xlsx'],
  ['xlsm', 'xlsx'],
  ['xlsb', 'xlsx'],
  ['ods', 'xlsx'],
  ['biff8', 'xls'],
  ['xlml', 'xls'],
])('%s gives text, rates and dates', async (bookType, format) => {
  const rows = [
    ['ISIN', 'Name', 'TER', 'Launch', 'Hedged'],
    [LU, ' Crédit & Co ', formatted(0.0152, '0.00%'), formatted(42_067, 'dd/mm/yyyy'), true],
  ];
  const source = await read(workbook({ Funds: rows }, { bookType }));
  expect([source.format, source.sheet]).toEqual([format, 'Funds']);
  expect(source.rows[0].cells).toEqual([
    LU,
    'Crédit & Co',
    { kind: 'number', text: '0.0152', percent: true },
    { kind: 'date', text: '2015-03-04', serial: '42067' },
    'TRUE',
  ]);
});

describe('numbers', () => {
  test.each([
    [0.1 + 0.2, 'General', { text: '0.3' }],
    [1.5e-8, '0.00E+00', { text: '0.000000015', shown: '1.50E-08' }],
    [1e21, 'General', { text: '1000000000000000000000' }],
    [0, '0.00;-0.00;"-"', { text: '0' }],
    [-0.0005, '0.00%;[Red]-0.00%', { text: '-0.0005', percent: true }],
    [0.0035, '[=0]"-";0.00%', { text: '0.0035', percent: true }],
    [263_494, '0000000', { text: '263494', shown: '0263494' }],
    [0.355, '0.00"%"', { text: '0.355', shown: '0.355%' }],
    [1.5, '0.00\\ \\%', { text: '1.5', shown: '1.5 %' }],
    [35, '0" bps"', { text: '35', shown: '35 bps' }],
    [5, '0 "years"', { text: '5', shown: '5 years' }],
    [1.5, '0.00_%', { text: '1.5' }],
    [1000, '#,##0.00 [$USD]', { text: '1000', shown: '1000 USD' }],
    [1000, '"GBP"\\ #,##0', { text: '1000', shown: '1000 GBP' }],
    [1000, '_-[$€-407]\\ * #,##0.00_-;\\-0', { text: '1000', shown: '1000 €' }],
    [6_540_000, '0.0,,"M"', { text: '6540000' }],
    [0.35, 'dd/mm/yyyy', { text: '0.35' }],
  ])('%d in the format %s', async (value, format, expected) => {
    expect(await cellRead(formatted(value, format))).toEqual({ kind: 'number', ...expected });
  });
});

describe.each(['UTC', 'Pacific/Kiritimati', 'America/Los_Angeles'])('dates in %s', (zone) => {
  test.each([
    [45_747, 'd-mmm-yy', false, '2025-03-31'],
    [44_285, '[$-407]dd.mm.yyyy;@', true, '2025-03-31'],
    [45_615.374_583_333_3, 'yyyy-mm-dd hh:mm:ss.000', false, '2024-11-19 08:59:24'],
    [45_746.999_999_999, 'yyyy-mm-dd', false, '2025-03-31'],
    [0.625, 'h:mm AM/PM', false, '15:00:00'],
    [1, 'yyyy-mm-dd', false, '1900-01-01'],
  ])('%d as %s, 1904 system %s, is %s', async (serial, format, date1904, text) => {
    vi.stubEnv('TZ', zone);
    expect(await cellRead(formatted(serial, format), { date1904 })).toMatchObject({ kind: 'date', text });
  });

  test.each(['', '+01:00'])('a date stored as ISO text with the offset %j keeps its day', async (offset) => {
    const xlsx = workbook({
      Funds: [
        ['ISIN', 'Launch'],
        [LU, formatted(1, 'yyyy-mm-dd')],
      ],
    });
    vi.stubEnv('TZ', zone);
    const { texts } = await read(
      edited(xlsx, (xml) => xml.replace('><v>1</v>', ` t="d"><v>2025-03-31T00:00:00${offset}</v>`)),
    );
    expect(texts[0][1]).toBe('2025-03-31');
  });
});

test('a date whose format has no day says so', async () => {
  expect(await cellRead(formatted(42_064, 'mmm-yy'))).toMatchObject({ text: '2015-03-01', shown: 'Mar-15' });
});

test.each(['biff8', 'xlsb'])('%s follows the 1904 date system too', async (bookType) => {
  expect(await cellRead(formatted(44_285, 'yyyy-mm-dd'), { bookType, date1904: true })).toMatchObject({
    text: '2025-03-31',
  });
});

describe('sheet XML', () => {
  const header = `<row>${inline('ISIN')}${inline('Value')}</row>`;

  test.each([
    ['<c><f>1+1</f><v>2</v></c>', { kind: 'number', text: '2' }],
    ['<c t="str"><f>A1</f><v>Alder</v></c>', 'Alder'],
    ['<c t="str"><f>""</f><v></v></c>', ''],
    ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', { kind: 'error', text: '#DIV/0!' }],
    ['<c t="e"><v>#SPILL!</v></c>', { kind: 'error', text: '#SPILL!' }],
    ['<c r="B2"><f>1+1</f></c>', { kind: 'error', text: '#NO RESULT' }],
    ['<c r="B2" t="n"><f>1+1</f><v/></c>', { kind: 'error', text: '#NO RESULT' }],
    [inline('Al_x0000_der_xD800_'), 'Alder'],
    ['<c r="B2"><v>0,35</v></c>', '0,35'],
    ['<c t="n" s="0"><v>2025-03-04</v></c>', '2025-03-04'],
    ['<c><v>04.03.2025</v></c>', '04.03.2025'],
    ['<c><v>1 234.5</v></c>', '1 234.5'],
    ['<c><v>3.5E-3</v></c>', { kind: 'number', text: '0.0035' }],
    ['<c r="B2" t="s" />', ''],
    ['<c t="inlineStr"><is><r><rPr/><t>Al</t></r><r><t/></r><r><t>der</t></r></is></c>', 'Alder'],
    ['<c t="str"><v>S&amp;P &#228;</v></c>', 'S&P ä'],
    [inline('One_x000D_\r\nTwo'), 'One\nTwo'],
    ['<c t="inlineStr"><is><t><![CDATA[A < B]]></t><rPh><t>ay</t></rPh></is></c>', 'A < B'],
    ['<c t="inlineStr"><is><r><rPr><strike/></rPr><t>1.5</t></r><r><t>1.2</t></r></is></c>', '1.2'],
    ['<c t="inlineStr"><is><r><rPr><strike val="0"/></rPr><t>1.</t></r><r><t>2</t></r></is></c>', '1.2'],
    ['<c t="inlineStr"><is><r><rPr><strike/></rPr><t>1.5</t></r></is></c>', struckOut('1.5')],
    ['<c t="d"><v>2025-03-04T00:00:00+01:00</v></c>', { kind: 'number', text: '45720' }],
    [inline('""'), ''],
    [inline("'=1"), "'=1"],
  ])('%s is %j', async (xml, expected) => {
    const { rows } = await read(withRows(`${header}<row>${inline(LU)}${xml}</row>`));
    expect(rows[0].cells[1]).toEqual(expected);
  });

  test.each([
    [
      [0, 0],
      ['#NO RESULT', '#NO RESULT'],
    ],
    [
      [0, 2],
      ['0', '2'],
    ],
  ])('in a workbook that asks to be calculated, the results %j are %j', async (results, texts) => {
    const rows = results.map((result) => `<row>${inline(LU)}<c><f>C1</f><v>${result}</v></c></row>`);
    const asking = (xml) => xml.replace('</workbook>', '<calcPr fullCalcOnLoad="1"/>$&');
    const table = await read(edited(withRows(header + rows.join('')), asking, 'xl/workbook.xml'));
    expect(table.texts.map((row) => row[1])).toEqual(texts);
  });

  test('rows and cells out of order go to their addresses', async () => {
    const at = (address, text) => inline(text).replace('<c', `<c r="${address}"`);
    const [second, third] = [at('B2', 'Alder') + at('A2', LU), at('A3', LU) + at('B3', 'Birch')];
    const { texts } = await read(withRows(`${header}<row r="3">${third}</row><row r="2">${second}</row>`));
    expect(texts).toEqual([
      [LU, 'Alder'],
      [LU, 'Birch'],
    ]);
  });

  test.each([
    ['from the root', (xml) => xml.replaceAll('Target="', 'Target="/xl/')],
    ['from the root, without a slash', (xml) => xml.replaceAll('Target="', 'Target="xl/')],
    ['missing', () => ''],
  ])('sheets, strings and styles are found when the links to them are %s', async (_, edit) => {
    const rows = [
      ['ISIN', 'TER'],
      [LU, formatted(0.015, '0.0%')],
    ];
    const xlsx = edited(workbook({ Funds: rows }, { bookSST: true }), edit, 'xl/_rels/workbook.xml.rels');
    expect((await read(xlsx)).rows[0].cells).toEqual([LU, { kind: 'number', text: '0.015', percent: true }]);
  });

  test('cells without any attribute stay in their columns', async () => {
    const { texts } = await read(
      withRows(`<row>${inline('TER')}${inline('ISIN')}</row><row><c><v>1.5</v></c>${inline(LU)}</row>`),
    );
    expect(texts).toEqual([['1.5', LU]]);
  });

  test.each(['A1:XFD1048576', 'A1'])(
    'the declared dimension %s, formatted blanks and long links change nothing',
    async (ref) => {
      const phantoms = Array.from(
        { length: 3000 },
        (_, at) => `<row r="${1_040_000 + at}"><c r="XFD${1_040_000 + at}" s="0"/></row>`,
      );
      const xlsx = edited(
        workbook({
          Funds: [
            ['ISIN', 'Name'],
            [LU, 'Alder'],
          ],
        }),
        (xml) =>
          xml
            .replace(/<dimension [^>]*>/, `<dimension ref="${ref}"/>`)
            .replace(
              '</sheetData>',
              `${phantoms.join('')}</sheetData><hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks>`,
            ),
      );
      expect((await read(xlsx)).texts).toEqual([[LU, 'Alder']]);
    },
  );
});

test.each(['xlsx', 'biff8'])('%s is read behind a byte order mark and a blank line', async (bookType) => {
  const file = Buffer.concat([Buffer.from('\uFEFF\r\n'), workbook({ Funds: [['ISIN'], [LU]] }, { bookType })]);
  expect((await read(file)).texts).toEqual([[LU]]);
});

test('an empty shared string keeps its number', async () => {
  const xlsx = workbook(
    {
      Funds: [
        ['ISIN', 'Name', 'Currency'],
        [LU, 'x', 'EUR'],
      ],
    },
    { bookSST: true },
  );
  const emptied = edited(xlsx, (xml) => xml.replace('<si><t>x</t></si>', '<si/>'), 'xl/sharedStrings.xml');
  expect((await read(emptied)).texts).toEqual([[LU, '', 'EUR']]);
});

test('a chart sheet is skipped', async () => {
  const parts = unzipSync(workbook({ Funds: [['ISIN'], [LU]], Chart: [] }));
  const links = 'xl/_rels/workbook.xml.rels';
  const link =
    '<Relationships><Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/drawing" Target="../drawings/drawing1.xml"/></Relationships>';
  const { texts, skipped } = await read(
    zipSync({
      ...parts,
      [links]: strToU8(
        strFromU8(parts[links]).replace(
          'worksheet" Target="worksheets/sheet2',
          'chartsheet" Target="chartsheets/sheet1',
        ),
      ),
      'xl/chartsheets/sheet1.xml': strToU8('<chartsheet><drawing r:id="rId1"/></chartsheet>'),
      'xl/chartsheets/_rels/sheet1.xml.rels': strToU8(link),
    }),
  );
  expect([texts, skipped.map(({ sheet }) => sheet)]).toEqual([[[LU]], ['Chart']]);
});

test('in an ODS, a percentage needs no style of its own, and a style may hide a sheet', async () => {
  const text = (value) => `<table:table-cell office:value-type="string"><text:p>${value}</text:p></table:table-cell>`;
  const table = (name, style, isin) =>
    `<table:table table:name="${name}" table:style-name="${style}"><table:table-row>${text(isin)}<table:table-cell office:value-type="percentage" office:value="0.0035"><text:p>0.35%</text:p></table:table-cell></table:table-row></table:table>`;
  const hiding =
    '<style:style style:name="b" style:family="table"><style:table-properties table:display="false"/></style:style>';
  const content = `<office:document-content>${hiding}<office:body>${table('Funds', 'a', LU)}${table('Old', 'b', IE)}</office:body></office:document-content>`;
  const parts = unzipSync(workbook({ Funds: [] }, { bookType: 'ods' }));
  const { rows, skipped } = await read(zipSync({ ...parts, 'content.xml': strToU8(content) }));
  expect(rows[0].cells).toEqual([LU, { kind: 'number', text: '0.0035', percent: true }]);
  expect(skipped).toEqual([{ sheet: 'Old', reason: 'The sheet is hidden.' }]);
});

describe('HTML', () => {
  test('cells stay text, whatever they look like', async () => {
    const html = `<TABLE><tr><th>ISIN<th>Name<th>Launch<th>TER<tr><td><a href="#">${LU}</a><td> Z&uuml;rich &amp;\n Co<br>A<td>01/10/2014<td>0.40<sup>1</sup></TABLE>`;
    const { format, rows } = await read(html);
    expect([format, rows[0].cells]).toEqual(['xls', [LU, 'Zürich & Co\nA', '01/10/2014', '0.40']]);
  });

  test('spans keep later cells in their columns, also inside a layout table', async () => {
    const { columns, texts } = await read(`<html><body><table><tr><td>Menu</td><td><table>
      <tr><th rowspan=2>Fund</th><th rowspan=2>ISIN</th><th colspan=2>Fees</th></tr><tr><th>Entry</th><th>Exit</th></tr>
      <tr><td rowspan=2>Alder</td><td>${LU}</td><td>5</td><td>1</td></tr><tr><td>${IE}</td><td>3</td><td>0</td></tr>
      </table></td></tr></table></body></html>`);
    expect(columns[3].headerRows).toEqual(['Fees', 'Exit']);
    expect(texts[1]).toEqual(['Alder', IE, '3', '0']);
  });

  test('a header in a table of its own serves the table after it', async () => {
    const { headers } = await read(`<table><tr><th>ISIN<th>Name</table><table><tr><td>${LU}<td>Alder</table>`);
    expect(headers).toEqual(['ISIN', 'Name']);
  });

  test('what a browser does not show in a cell, or strikes out, is left out', async () => {
    const fees =
      '<td><span style="display: none"><b>0035</b></span>0.35<td><del>0.5</del>0.4<td style="display:none">7';
    const { texts } = await read(`<table><tr><td>${LU}<td><comment>Check</comment>Alder${fees}</table>`);
    expect(texts).toEqual([[LU, 'Alder', '0.35', '0.4', '7']]);
  });

  test.each([
    [
      'a title before the first tag',
      `Funds<br><table><tr><th>ISIN<th>Name<tr><td>${LU}<td>A<tr><td>${IE}<td>B</table>`,
    ],
    [
      'rows that are never opened',
      `<table><thead><th>ISIN<th>Name</thead><td>${LU}<td>A</td></tr><td>${IE}<td>B</table>`,
    ],
    [
      'a span beyond its table',
      `<table><tr><th>ISIN<th>Name<tr><td rowspan=9>${LU}<td>A</table><table><tr><td>${IE}<td>B</table>`,
    ],
  ])('%s does no harm', async (_, html) => {
    const { headers, texts } = await read(html);
    expect([headers, texts.flat()]).toEqual([
      ['ISIN', 'Name'],
      [LU, 'A', IE, 'B'],
    ]);
  });

  test('a single file web page is unwrapped', async () => {
    const page = `<table border=3D1><tr><td>ISIN<td>Name<tr><td>${LU}<td>Cr=C3=A9=\r\ndit</table>`;
    const head = 'MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary="b"\r\n\r\n--b\r\n';
    const { texts } = await read(
      `${head}Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n${page}\r\n--b--`,
    );
    expect(texts).toEqual([[LU, 'Crédit']]);
  });
});

test('SpreadsheetML follows indexes, styles and hidden sheets, and ignores comments', async () => {
  const header = ['ISIN', 'Name', 'TER', 'Launch', 'Fee', 'NAV'].map((text) => mlCell(text)).join('');
  const commented = `<Cell><Data ss:Type="String">${LU}</Data><Comment><ss:Data>Check</ss:Data></Comment></Cell>`;
  const fund = `${commented}${mlCell('0.015', 'Number', 'ss:Index="3"')}${mlCell('2015-03-04T00:00:00.000', 'DateTime')}${mlCell('1,5', 'Number')}<Cell ss:Formula="=1"/>`;
  const xml =
    spreadsheetMl(`<Styles><Style ss:ID="p"><NumberFormat ss:Format="Percent"/></Style><Style ss:ID="q" ss:Parent="p"/></Styles>
    <Worksheet ss:Name="Funds"><Table><Column ss:Index="3" ss:StyleID="q"/><Row>${header}</Row><Row ss:Index="5">${fund}</Row></Table></Worksheet>
    <Worksheet ss:Name="Old"><Table><Row>${mlCell(IE)}</Row></Table><WorksheetOptions><Visible>SheetHidden</Visible></WorksheetOptions></Worksheet>`);
  const { rows, skipped } = await read(`\uFEFF\uFEFF${xml}`);
  const [rate, launch] = [
    { kind: 'number', text: '0.015', percent: true },
    { kind: 'date', text: '2015-03-04', serial: '42067' },
  ];
  expect(rows).toEqual([{ number: 5, cells: [LU, '', rate, launch, '1,5', { kind: 'error', text: '#NO RESULT' }] }]);
  expect(skipped).toEqual([{ sheet: 'Old', reason: 'The sheet is hidden.' }]);
});
