import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import * as XLSX from 'xlsx';
import { LIMITS } from '@/lib/read/limits';
import {
  compoundFile,
  edited,
  inline,
  LU,
  mlCell,
  read,
  refusalOf,
  SHEET_PART,
  spreadsheetMl,
  withRows,
  workbook,
} from './fixtures';

const FUNDS = [
  ['ISIN', 'TER'],
  [LU, 1.5],
];
const xlsx = workbook({ Funds: FUNDS });
const xls = workbook({ Funds: FUNDS }, { bookType: 'biff8' });
const biff = Buffer.from(XLSX.CFB.find(XLSX.CFB.read(xls, { type: 'buffer' }), 'Workbook').content);

/** A copy of the archive with a 32-bit field of the sheet's directory entry set. */
function withEntryField(zip, offset, value) {
  const copy = Buffer.from(zip);
  copy.writeUInt32LE(value, copy.lastIndexOf(SHEET_PART) - 46 + offset);
  return copy;
}

function withChangedDigit() {
  const stored = Buffer.from(zipSync(unzipSync(xlsx), { level: 0 }));
  stored.write('7', stored.indexOf('<v>1.5') + 3);
  return stored;
}

function withCircularSectors() {
  const copy = Buffer.from(xls);
  const directory = copy.readInt32LE(48);
  copy.writeInt32LE(directory, (copy.readInt32LE(76) + 1) * 512 + directory * 4);
  return copy;
}

const firstRecordEnd = 4 + biff.readUInt16LE(2);
const encryptedBiff = Buffer.concat([
  biff.subarray(0, firstRecordEnd),
  Buffer.from('2f0002000100', 'hex'),
  biff.subarray(firstRecordEnd),
]);

describe.each([
  [
    'empty',
    /empty/,
    {
      'no bytes': '',
      'a byte order mark and blanks': '\uFEFF \r\n;;;\r\n;;;\r\n',
      'a blank workbook': workbook({ Funds: [] }),
    },
  ],
  [
    'no_rows',
    /no data rows/,
    {
      'a header alone': 'ISIN,Name\n',
      'a title, a header and a footnote': 'Funds\nISIN,Name,TER\nSource: Alder\n',
      'an unfilled template beside its guide': workbook({
        Data: [
          ['OFST020000', 'OFST010020'],
          ['ISIN', 'Name'],
          ['Characters', 'Characters'],
        ],
        Guide: [
          ['Field', 'Meaning'],
          ['Name', 'The legal name'],
        ],
      }),
    },
  ],
  [
    'damaged',
    /damaged/,
    {
      'half an XLSX': xlsx.subarray(0, xlsx.length / 2),
      'an XLSX with a changed digit': withChangedDigit(),
      'an XLSX whose sheet breaks off': edited(xlsx, (xml) => xml.slice(0, xml.indexOf('</sheetData>'))),
      'an XLSX whose sheet is larger than it says': withEntryField(xlsx, 24, 10),
      'an XLSX with a string that is not there': withRows('<row><c t="s"><v>7</v></c></row>'),
      'half an XLS': xls.subarray(0, xls.length / 2),
      'an XLS whose sheet breaks off': compoundFile({ Workbook: biff.subarray(0, -60) }),
      'an XLS whose sectors run in a circle': withCircularSectors(),
      'half a SpreadsheetML file': spreadsheetMl(`<Worksheet><Table><Row>${mlCell(LU)}`).slice(0, -11),
      'half an HTML table': `<table><tr><td>${LU}</td><td>1.`,
      'a download of zeros': Buffer.alloc(4096),
    },
  ],
  [
    'password',
    /password/,
    {
      'an encrypted XLSX': compoundFile({ EncryptionInfo: Buffer.alloc(64, 1), EncryptedPackage: Buffer.alloc(64, 2) }),
      'an encrypted XLS': compoundFile({ Workbook: encryptedBiff }),
      'an encrypted zip': withEntryField(xlsx, 8, 0x0008_0001),
    },
  ],
  [
    'unsupported',
    /not a spreadsheet/,
    {
      'an image': Buffer.from('89504e470d0a1a0a0000000d', 'hex'),
      'a Word document': zipSync({ '[Content_Types].xml': strToU8('<Types/>'), 'word/document.xml': strToU8('<w/>') }),
      'an old Word document': compoundFile({ WordDocument: Buffer.alloc(64, 1) }),
      'a zip of other files': zipSync({ 'funds.csv': strToU8(LU) }),
      'a web page without a table': '<!DOCTYPE html><html><body>Please log in</body></html>',
      SYLK: `ID;PWXL;N;E\r\nC;Y1;X1;K"${LU}"\r\nE\r\n`,
      JSON: `[{"isin": "${LU}"}]`,
      XML: `<?xml version="1.0"?><funds><isin>${LU}</isin></funds>`,
      'binary noise': Buffer.from(Array.from({ length: 999 }, (_, at) => (at * 37 + 11) % 256)),
    },
  ],
])('refused as %s', (kind, message, files) => {
  test.each(Object.entries(files))('%s', async (_, file) => {
    expect(await refusalOf(file)).toMatchObject({ kind, message: expect.stringMatching(message) });
  });
});

test('a template that holds only its example is refused, and the example is named', async () => {
  const { message } = await refusalOf(`Field,ISIN,Name\nExample,${LU},My fund\n`);
  expect(message).toMatch(`Row 2: Taken for an example, and not saved: ${LU}.`);
});

test('a refusal names the hidden sheet that may hold the funds', async () => {
  const { message } = await refusalOf(workbook({ Front: [], Funds: FUNDS }, { hidden: ['Funds'] }));
  expect(message).toMatch(/unhide "Funds"/);
});

describe('limits', () => {
  function repeatedOds() {
    const row =
      '<table:table-row table:number-rows-repeated="9000"><table:table-cell table:number-columns-repeated="1000" office:value-type="float" office:value="1"/></table:table-row>';
    return zipSync({ ...unzipSync(workbook({ Funds: FUNDS }, { bookType: 'ods' })), 'content.xml': strToU8(row) });
  }

  test.each([
    ['bytes', () => Buffer.alloc(LIMITS.fileBytes + 1), /100 MB/],
    ['rows', () => `ISIN\n${`${LU}\n`.repeat(LIMITS.rows + 1)}`, /250,000 rows/],
    ['columns', () => `ISIN${',a'.repeat(LIMITS.columns)}\n${LU}\n`, /5,000 columns/],
    ['one endless line', () => 'a,'.repeat(2_000_000), /5,000 columns/],
    ['cells', () => `${LU}${','.repeat(3998)},1\n`.repeat(7600), /30 million cells/],
    ['rows in a workbook', () => withRows('<row><c><v>1</v></c></row>'.repeat(260_000)), /250,000 rows/],
    [
      'cells in a workbook',
      () => withRows(`<row>${'<c><v>1</v></c>'.repeat(1000)}</row>`.repeat(8001)),
      /8 million cells/,
    ],
    ['repeated cells in an ODS', repeatedOds, /8 million cells/],
    ['the declared size of a zip', () => withEntryField(xlsx, 24, LIMITS.unzippedBytes), /1 GB unzipped/],
    ['the size of one sheet', () => withEntryField(xlsx, 24, LIMITS.sheetBytes + 1), /500 MB/],
  ])('%s', async (_, file, message) => {
    expect(await refusalOf(file())).toMatchObject({ kind: 'over_limit', message: expect.stringMatching(message) });
  });

  test('a file at the row limit is taken, with its title and header', async () => {
    expect((await read(`Funds\nISIN\n${`${LU}\n`.repeat(LIMITS.rows)}`)).rows.length).toBe(LIMITS.rows);
  });

  test('blank rows and columns do not count', async () => {
    expect((await read(`ISIN${','.repeat(9000)}\n${LU}\n${',,\n'.repeat(300_000)}`)).texts).toEqual([[LU]]);
    expect(
      (await read(withRows(`<row>${inline(LU)}</row>${'<row><c t="str"><f>""</f><v></v></c></row>'.repeat(260_000)}`)))
        .texts,
    ).toEqual([[LU]]);
  });
});
