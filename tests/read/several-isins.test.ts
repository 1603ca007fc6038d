import { expect, test } from 'vitest';
import { OfflineHub } from '@/lib/wiring/offline-hub';
import { DE, FR, IE, LU, readLines } from './fixtures';

/** Each table as its header and rows, without a distribution policy that its header stated. */
const tablesOf = async (...lines) =>
  (await readLines(...lines)).tables.map(({ headers, texts }) =>
    [headers, ...texts].map((row) => row.filter((_, at) => headers[at] !== 'Distribution policy').join(';')),
  );

test('accumulating and distributing ISINs each get the facts of their row, and a blank one is no fault', async () => {
  expect(
    await tablesOf('Fonds;ISIN thes.;ISIN aussch.;TER', `Alder;${LU};${IE};1,5`, `Birch;entfällt;${DE};0,6`),
  ).toEqual([
    ['Fonds;ISIN;TER', `Alder;${LU};1,5`],
    ['Fonds;ISIN;TER', `Alder;${IE};1,5`, `Birch;${DE};0,6`],
  ]);
});

test.each([
  ['ISIN Acc;ISIN Dist;TER', '1.5%', ['accumulating', 'distributing']],
  ['ISIN (Income);ISIN (Acc);TER', '1.5%', ['distributing', 'accumulating']],
  ['ISIN A thes.;ISIN I thes.;Name', 'Alder', ['accumulating', 'accumulating']],
  ['ISIN;ISIN Dist;TER', '1.5%', [undefined, 'distributing']],
  ['ISIN Growth;ISIN Income;TER', '1.5%', [undefined, undefined]],
  ['ISIN Acc;ISIN Dist;Ertragsverwendung Dist', 'thesaurierend', ['accumulating', 'accumulating']],
])('the headers %j give the distribution policies', async (header, value, policies) => {
  const hub = new OfflineHub();
  await hub.import(Buffer.from(`${header}\n${LU};${IE};${value}\n`));
  expect([LU, IE].map((isin) => hub.shareClasses.get(isin)?.records.openfunds?.values.OFST020400)).toEqual(policies);
});

test.each([
  ['by its words', ['Fund;ISIN Acc;ISIN Inc;TER (distributing);TER (accumulating)', `Alder;${LU};${IE};0.6;1.5`]],
  ['by its place', ['Fund;ISIN (C);TER;ISIN (D);TER', `Alder;${LU};1.5;${IE};0.6`]],
  ['by its group', [';Retail;;Institutional;', 'Fund;ISIN;TER;ISIN;TER', `Alder;${LU};1.5;${IE};0.6`]],
  ['under shared labels', [';ISIN;;TER;', 'Fund;Acc;Dist;Acc;Dist', `Alder;${LU};${IE};1.5;0.6`]],
  [
    'under shared labels, by letter',
    [';ISIN;;TER;', 'Fund;Class A;Class I;Class A;Class I', `Alder;${LU};${IE};1.5;0.6`],
  ],
  ['under bare labels', ['Fund;Acc;Dist;TER Acc;TER Dist', `Alder;${LU};${IE};1.5;0.6`]],
])('a column goes to one class %s', async (_, lines) => {
  expect(await tablesOf(...lines)).toEqual([
    ['Fund;ISIN;TER', `Alder;${LU};1.5`],
    ['Fund;ISIN;TER', `Alder;${IE};0.6`],
  ]);
});

test.each([
  ['ISIN Acc;ISIN Dist;WKN', 'A9Z0B1'],
  ['ISIN EUR;ISIN USD;Currency', 'EUR'],
  ['ISIN A;ISIN I;TER', '1.5'],
  ['ISIN A Acc;ISIN I Dist;TER', '1.5'],
  ['Merging ISIN;Receiving ISIN;TER', '1.5'],
])('under %j, the last column can be about only one ISIN, and is left out', async (header, value) => {
  const lines = [header, `${LU};${IE};${value}`];
  const { skipped } = await readLines(...lines);
  expect((await tablesOf(...lines)).map(([, ...rows]) => rows)).toEqual([[LU], [IE]]);
  expect(skipped).toEqual([{ sheet: 'Column C', reason: expect.stringContaining('which of') }]);
});

test.each([
  [['Merging class;;Receiving class;', 'ISIN;TER;ISIN;TER', `${LU};1.5;${IE};0.6`]],
  [['Kaynak;;Hedef;', 'ISIN;TER;ISIN;TER', `${LU};1.5;${IE};0.6`]],
  [['ISIN absorbé;ISIN absorbant;TER absorbant;TER absorbé', `${LU};${IE};0.6;1.5`]],
  [['ISIN;TER;Receiving ISIN;Receiving TER', `${LU};1.5;${IE};0.6`]],
])('each side of the merger %j keeps its facts', async (lines) => {
  expect(await tablesOf(...lines)).toEqual([
    ['ISIN;TER', `${LU};1.5`],
    ['ISIN;TER', `${IE};0.6`],
  ]);
});

test('after a change of ISIN, the facts belong to the new one', async () => {
  expect((await tablesOf('Old ISIN;New ISIN;TER', `${LU};${IE};0.6`)).at(-1)).toEqual(['ISIN;TER', `${IE};0.6`]);
});

test.each([
  [['ISIN;Name;Benchmark ISIN;Benchmark name', `${LU};Alder;${IE};World`]],
  [['Fund;;Index;', 'ISIN;Name;ISIN;Name', `${LU};Alder;${IE};World`]],
  [['ISIN;Name;Previous ISIN;Previous name', `${LU};Alder;${IE};Elder`]],
  [['ISIN;Name;ISIN;Name', `${FR};Alder;${FR};Alder`]],
  [['ISIN;Name;Alternative ISIN', `${LU};Alder;${IE}`]],
])('an ISIN that %j only refers to, or repeats, starts no table', async (lines) => {
  expect(await tablesOf(...lines)).toHaveLength(1);
});

test('the letters C and D tell no more than accumulating and distributing do', async () => {
  expect(await tablesOf('Devise;ISIN C (capitalisation);ISIN D (distribution)', `EUR;${LU};${IE}`)).toEqual([
    ['Devise;ISIN', `EUR;${LU}`],
    ['Devise;ISIN', `EUR;${IE}`],
  ]);
});

test('each side of a merger keeps a name that is headed just "fund"', async () => {
  expect(await tablesOf('Merging fund;Old ISIN;Receiving fund;New ISIN', `Alder;${LU};Birch;${IE}`)).toEqual([
    ['fund;ISIN', `Alder;${LU}`],
    ['fund;ISIN', `Birch;${IE}`],
  ]);
});

test("a column after a second bare ISIN is left out, unless that ISIN is a benchmark's", async () => {
  const withOther = (header) => readLines(`Name;ISIN;${header};ISIN;Währung`, `Alder;${LU};Birch;${IE};USD`);
  const [merger, benchmark] = [await withOther('Zielfonds'), await withOther('Benchmark')];
  expect(merger.texts).toEqual([['Alder', LU, 'Birch', IE]]);
  expect(merger.skipped).toEqual([{ sheet: 'Column E', reason: expect.stringContaining('Währung') }]);
  expect(benchmark.texts).toEqual([['Alder', LU, 'Birch', IE, 'USD']]);
});
