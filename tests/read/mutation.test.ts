import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { Refusal } from '@/lib/read/refusal';
import { DE, formatted, IE, LU, read, workbook } from './fixtures';

const ROWS = [
  ['Fund range'],
  ['ISIN', 'Name', 'Costs', null],
  [null, null, 'TER', 'As of'],
  [LU, 'Alder "Green", A', formatted(0.015, '0.00%'), formatted(45_747, 'yyyy-mm-dd')],
  [IE, 'Crédit\nEuropéen', 0.6, { t: 'n', v: 2, f: '1+1' }],
];
const saved = (bookType) => workbook({ Funds: ROWS, Notes: [['Monthly']] }, { bookType, merges: ['A2:A3', 'C2:D2'] });
const CSV = `sep=;\nFunds\nISIN;Name;TER\n${LU};"Alder; ""A""";1,5\n${IE};"Crédit\nB";0,6\n\nName;ISIN\nCedar;${DE}\n`;

const FILES = {
  CSV: Buffer.from(CSV),
  'UTF-16': iconv.encode(CSV, 'utf-16le', { addBOM: true }),
  'pipe text with funds across': Buffer.from(`ISIN|${LU}|${IE}\nName|"Alder" A|Birch\nTER|1.5|0.6\n`),
  HTML: Buffer.from(
    `<table><tr><th rowspan=2>ISIN<th colspan=2>Costs<tr><th>TER<th>Fee<tr><td>${LU}<td>1.5<td>1</table>`,
  ),
  SpreadsheetML: saved('xlml'),
  XLSX: saved('xlsx'),
  XLS: saved('biff8'),
};

const edit = fc.record({
  at: fc.noBias(fc.nat()),
  remove: fc.constantFrom(0, 1, 1, 1, 4, 40),
  insert: fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.constantFrom('"', '\n', ';', '|', '<', '>', '\0', '99999999', LU, 'ISIN').map((text) => Buffer.from(text)),
  ),
  inPlace: fc.boolean(),
});
const edits = fc.array(edit, { minLength: 1, maxLength: 4 });

function mutated(original, changes) {
  return changes.reduce((bytes, { at, remove, insert, inPlace }) => {
    const place = at % (bytes.length + 1);
    return Buffer.concat([
      bytes.subarray(0, place),
      insert,
      bytes.subarray(place + (inPlace ? insert.length : remove)),
    ]);
  }, original);
}

async function expectSoundOrRefused(bytes) {
  const source = await read(bytes).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  if (!source) return;
  const names = source.tables.flatMap((table) => table.columns.map((column) => column.name));
  expect(new Set(names).size).toBe(names.length);
  expect(names.length).toBeGreaterThan(0);
  for (const { rows, columns, texts } of source.tables) {
    expect(rows.length).toBeGreaterThan(0);
    expect(rows.every((row) => row.cells.length === columns.length)).toBe(true);
    expect([...names, ...texts.flat()].filter((text) => /\0|\p{Surrogate}/u.test(text))).toEqual([]);
  }
}

const RUNS = { seed: 6166, numRuns: 300 };

test.each(Object.entries(FILES))('mutated %s gives a source or a refusal', async (_, file) => {
  await fc.assert(
    fc.asyncProperty(edits, (changes) => expectSoundOrRefused(mutated(file, changes))),
    RUNS,
  );
});

test.each(Object.entries(FILES))('truncated %s gives a source or a refusal', async (_, file) => {
  await fc.assert(
    fc.asyncProperty(fc.nat(file.length), (length) => expectSoundOrRefused(file.subarray(0, length))),
    RUNS,
  );
});

test.each(['xlsx', 'xlsb', 'ods'])(
  '%s with a mutated part in a sound archive gives a source or a refusal',
  async (bookType) => {
    const parts = unzipSync(saved(bookType));
    const names = Object.keys(parts).filter((name) => /sheet1|workbook|styles|strings|content/i.test(name));
    const property = fc.asyncProperty(fc.constantFrom(...names), edits, (name, changes) =>
      expectSoundOrRefused(zipSync({ ...parts, [name]: mutated(parts[name], changes) }, { level: 0 })),
    );
    await fc.assert(property, RUNS);
  },
);

test('any arrangement of typical cells gives a source or a refusal', async () => {
  const cell = fc.constantFrom(
    '',
    '',
    LU,
    IE,
    'ISIN',
    'OFST020000',
    'Name',
    'EUR',
    '1.5',
    'Total',
    'Example',
    `${LU}|Alder`,
  );
  const grid = fc.array(fc.array(cell, { maxLength: 6 }), { maxLength: 8 });
  const property = fc.asyncProperty(grid, (rows) => expectSoundOrRefused(rows.map((row) => row.join()).join('\n')));
  await fc.assert(property, { ...RUNS, numRuns: 3000 });
});
