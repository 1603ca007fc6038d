import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { Refusal } from '@/lib/read/refusal';
import { DE, FR, formatted, HEADERS, IE, LU, read, readLines, workbook } from './fixtures';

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

const RUNS = { seed: 6166, numRuns: 200 };

/** The opened file, or undefined if it is refused. Any other error fails the test. */
const attempt = (bytes) =>
  read(bytes).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });

const soundRows = (source) =>
  source.tables.flatMap(({ rows }) => rows.filter((row) => !row.fault).map((row) => row.cells));

test.each(['xlsx', 'xlsb', 'ods'])('a damaged %s is refused, or reads exactly as the whole one', async (bookType) => {
  const file = saved(bookType);
  const whole = soundRows(await read(file));
  const sources = [];
  for (const changes of fc.sample(fc.array(edit, { minLength: 1, maxLength: 1 }), RUNS))
    sources.push(await attempt(mutated(file, changes)));
  const taken = sources.filter(Boolean);
  expect(taken.map(soundRows)).toEqual(taken.map(() => whole));
  expect(taken.length).toBeGreaterThan(0);
  expect(taken.length).toBeLessThan(sources.length / 2);
});

test.each(['XLSX', 'SpreadsheetML', 'HTML'])('%s that is cut anywhere is refused', async (name) => {
  const file = FILES[name];
  expect(await attempt(file)).toBeDefined();
  for (const length of fc.sample(fc.integer({ min: 8, max: file.length - 2 }), RUNS))
    expect(await attempt(file.subarray(0, length)), `${length} bytes`).toBeUndefined();
});

test.each([',', ';', '|', '\t'])('between %j, damage to one row leaves the others as they were', async (delimiter) => {
  const rows = [
    [LU, 'Alder', 'EUR', '1.5'],
    [IE, 'Birch', 'USD', '0.6'],
    [DE, 'Cedar', 'CHF', '0.2'],
    [FR, 'Elm', 'EUR', '0.9'],
  ];
  const [header, first, second, ...rest] = [HEADERS, ...rows].map((cells) => Buffer.from(cells.join(delimiter)));
  const mark = fc.constantFrom('"', '""', delimiter, '\n', '\0', 'x').map((text) => Buffer.from(text));
  const damage = fc.array(fc.record({ at: fc.nat(), remove: fc.nat(4), insert: mark }), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(damage, async (changes) => {
    const source = await readLines(header, first, mutated(second, changes), ...rest);
    expect(soundRows(source).map((cells) => cells.slice(0, 4))).toEqual(expect.arrayContaining(rows.toSpliced(1, 1)));
  });
  await fc.assert(property, RUNS);
});

/** Whether a file is read. If so, it must be fit to store. */
async function isTaken(bytes) {
  const source = await attempt(bytes);
  if (!source) return false;
  const names = source.tables.flatMap((table) => table.columns.map((column) => column.name));
  expect(new Set(names).size).toBe(names.length);
  for (const { rows, columns, texts } of source.tables) {
    expect(rows.every((row) => row.cells.length === columns.length)).toBe(true);
    expect([...names, ...texts.flat()].filter((text) => /\0|\p{Surrogate}/u.test(text))).toEqual([]);
  }
  return true;
}

async function shareTaken(files) {
  let taken = 0;
  for (const file of files) taken += Number(await isTaken(file));
  return taken / files.length;
}

test.each(Object.entries(FILES).filter(([name]) => name !== 'XLSX'))(
  'mutated %s never crashes, and is often still read',
  async (_, file) => {
    expect(await shareTaken(fc.sample(edits, RUNS).map((changes) => mutated(file, changes)))).toBeGreaterThan(0.1);
  },
);

test.each(['xlsx', 'xlsb', 'ods'])(
  '%s with a mutated part never crashes, and is often still read',
  async (bookType) => {
    const parts = unzipSync(saved(bookType));
    const names = Object.keys(parts).filter((name) => /sheet1|workbook|styles|strings|content/i.test(name));
    const files = fc
      .sample(fc.tuple(fc.constantFrom(...names), edits), RUNS)
      .map(([name, changes]) => zipSync({ ...parts, [name]: mutated(parts[name], changes) }, { level: 0 }));
    expect(await shareTaken(files)).toBeGreaterThan(0.1);
  },
);

test('no arrangement of typical cells crashes, and most are read', async () => {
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
  const files = fc.sample(grid, { ...RUNS, numRuns: 1000 }).map((rows) => rows.map((row) => row.join()).join('\n'));
  expect(await shareTaken(files)).toBeGreaterThan(0.5);
});
