import { describe, expect, test } from 'vitest';
import { edited, inline, LU, mlCell, read, spreadsheetMl, withRows, workbook } from './fixtures';
import { cell, int, row, text, withRecords } from './xlsb-fixtures';

const words = (...values) => Buffer.from(Uint16Array.from(values).buffer);

/** A bare workbook stream, whose second shared string goes on in another record with wider characters. */
function xls(raised) {
  const record = (type, ...pieces) => Buffer.concat([words(type, Buffer.concat(pieces).length), ...pieces]);
  const start = (kind) => record(0x809, words(0x600, kind, 0, 0, 0, 0, 0, 0));
  const font = (position) => record(0x31, words(200, 0, 0, 400, position, 0, 0), Buffer.from('\x01\0A'));
  const globals = (sheetAt) =>
    Buffer.concat([
      start(5),
      ...[0, 0, 0, 0, 1].map(font),
      record(0xe0, Buffer.alloc(20)),
      record(0x85, int(sheetAt), Buffer.from('\0\0\x01\0F')),
      record(
        0xfc,
        int(2),
        int(2),
        words(12),
        Buffer.from(`\0${LU}`),
        words(4 + raised.length),
        Buffer.from('\x08\x01\x000.3'),
      ),
      record(0x3c, Buffer.of(1), Buffer.from(`5${raised}`, 'utf16le'), words(4, 5)),
      record(0x0a),
    ]);
  const cells = [0, 1].map((column) => record(0xfd, words(0, column, 0), int(column)));
  return Buffer.concat([globals(globals(0).length), start(0x10), ...cells, record(0x0a)]);
}

const runs = (raised) =>
  `<r><t>0.35</t></r><r><rPr><b/><vertAlign val="superscript"/><sz val="9"/></rPr><t>${raised}</t></r>`;

const RAISED_STYLE =
  '<style:style style:name="T1"><style:text-properties style:text-position="super 58%"/></style:style>';

const FILES = {
  XLSX: (raised) => withRows(`<row>${inline(LU)}<c t="inlineStr"><is>${runs(raised)}</is></c></row>`),
  'XLSX with shared strings': (raised) =>
    edited(
      workbook({ Funds: [[LU, 'x']] }, { bookSST: true }),
      (xml) => xml.replace('<t>x</t>', runs(raised)),
      'xl/sharedStrings.xml',
    ),
  XLS: xls,
  XLSB: (raised) =>
    withRecords(row(0), cell(6, 0, text(LU)), cell(62, 1, Buffer.of(1), text(`0.35${raised}`), int(1), words(4, 1))),
  ODS: (raised) =>
    edited(
      workbook({ Funds: [[LU, 'x']] }, { bookType: 'ods' }),
      (xml) =>
        xml
          .replace('<office:body>', `${RAISED_STYLE}$&`)
          .replace('>x<', `>0.35<text:span text:style-name="T1">${raised}</text:span><`),
      'content.xml',
    ),
  SpreadsheetML: (raised) =>
    spreadsheetMl(
      `<Worksheet><Table><Row>${mlCell(LU)}${mlCell(`0.35<Sup>${raised}</Sup>`)}</Row></Table></Worksheet>`,
    ),
};

describe.each(Object.entries(FILES))('in %s', (_, file) => {
  test.each([
    ['1', '0.35'],
    ['2,3)', '0.35'],
    ['TM', '0.35TM'],
  ])('0.35 with a raised %j is %j', async (raised, expected) => {
    expect((await read(file(raised))).texts).toEqual([[LU, expected]]);
  });
});
