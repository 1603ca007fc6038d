import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { IE, LU, read, refusalOf, workbook } from './fixtures';
import { cell, int, record, row, text, withRecords } from './xlsb-fixtures';

const double = (value) => Buffer.from(Float64Array.of(value).buffer);
const FORMULA = Buffer.alloc(12);
const number = (value) => ({ kind: 'number', text: value });

test.each([
  ['a whole number', cell(2, 1, int((-35 << 2) | 2)), number('-35')],
  ['hundredths', cell(2, 1, int((35 << 2) | 3)), number('0.35')],
  ['half a double', cell(2, 1, double(1.5).subarray(4)), number('1.5')],
  ['a double', cell(5, 1, double(0.1234)), number('0.1234')],
  ['an error', cell(3, 1, Buffer.of(0x2a)), { kind: 'error', text: '#N/A' }],
  ["a formula's text", cell(8, 1, text('Crédit'), FORMULA), 'Crédit'],
  ["a formula's number", cell(9, 1, double(2), FORMULA), number('2')],
  ["a formula's truth", cell(10, 1, Buffer.of(1), FORMULA), 'TRUE'],
  ["a formula's error", cell(11, 1, Buffer.of(7), FORMULA), { kind: 'error', text: '#DIV/0!' }],
  ['a shared text', cell(7, 1, int(0)), 'Shared'],
  ['a long text', cell(6, 1, text('a'.repeat(9000))), 'a'.repeat(9000)],
])('%s is read', async (_, value, expected) => {
  const { rows } = await read(withRecords(row(4), cell(6, 0, text(LU)), value));
  expect(rows).toEqual([{ number: 5, cells: [LU, expected] }]);
});

test('gaps, merges and hidden sheets are followed', async () => {
  const sheets = {
    Funds: [
      ['Fund', 'Note', 'ISIN'],
      ['Alder', null, LU],
      [null, null, IE],
    ],
    Old: [[LU]],
  };
  const { texts, skipped } = await read(workbook(sheets, { bookType: 'xlsb', merges: ['A2:A3'], hidden: ['Old'] }));
  expect(texts[1]).toEqual(['Alder', '', IE]);
  expect(skipped).toEqual([{ sheet: 'Old', reason: 'The sheet is hidden.' }]);
});

const withoutSheet = () => {
  const { 'xl/worksheets/sheet1.bin': _, ...parts } = unzipSync(withRecords());
  return zipSync(parts);
};
const repeated = (bytes, times) => Buffer.alloc(bytes.length * times, bytes);

test.each([
  ['a text longer than its record', () => withRecords(row(0), cell(6, 0, int(2 ** 30))), /breaks off/],
  ['a missing sheet', withoutSheet, /cannot be read/],
  ['a text that is not there', () => withRecords(row(0), cell(7, 0, int(9))), /cannot be read/],
  ['a column beyond the sheet', () => withRecords(row(0), cell(7, 2 ** 30, int(0))), /5,000 columns/],
  ['too many rows', () => withRecords(repeated(Buffer.concat([row(0), cell(7, 0, int(0))]), 260_000)), /250,000 rows/],
  ['too many cells', () => withRecords(repeated(record(15, int(0), Buffer.of(1)), 8_000_001)), /8 million cells/],
])('%s is refused', async (_, file, message) => {
  expect((await refusalOf(file())).message).toMatch(message);
});
