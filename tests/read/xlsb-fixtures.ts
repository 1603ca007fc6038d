import { unzipSync, zipSync } from 'fflate';
import { workbook } from './fixtures';

// Records of [MS-XLSB], written out because SheetJS writes only some of their forms.

const sevenBits = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...sevenBits(value >> 7)]);

export const int = (value) => Buffer.from(Int32Array.of(value).buffer);
export const text = (value) => Buffer.concat([int(value.length), Buffer.from(value, 'utf16le')]);

export function record(type, ...pieces) {
  const body = Buffer.concat(pieces);
  return Buffer.concat([Buffer.from([...sevenBits(type), ...sevenBits(body.length)]), body]);
}

export const row = (index) => record(0, int(index), Buffer.alloc(13));
export const cell = (type, column, ...value) => record(type, int(column), int(0), ...value);

/** An XLSB with these records as its cells, one shared text, and a plain and a raised font. */
export const withRecords = (...records) =>
  zipSync(
    {
      ...unzipSync(workbook({ Funds: [['x']] }, { bookType: 'xlsb', bookSST: true })),
      'xl/worksheets/sheet1.bin': Buffer.concat([record(145), ...records, record(146)]),
      'xl/sharedStrings.bin': record(19, Buffer.of(0), text('Shared')),
      'xl/styles.bin': Buffer.concat([0, 1].map((raised) => record(43, Buffer.alloc(6), int(raised)))),
    },
    { level: 0 },
  );
