import * as XLSX from 'xlsx';
import { batchesOf } from '@/lib/runtime/batches';
import type { Values } from '@/lib/standards/conditions';
import { isIsin, isLei } from '@/lib/standards/identifiers';
import { versionOf } from '@/lib/standards/versions';
import { createXlsxWriter } from '@/lib/write/xlsx';

export const EMT_FIELDS = versionOf('emt').fields;

const DAY_MS = 86_400_000;
const SHARE_CLASSES_PER_FUND = 8;
const HOUSES = ['Tern', 'Larch', 'Alder', 'Heron', 'Rowan', 'Plover', 'Linden', 'Marten', 'Osier', 'Avocet', 'Sorrel'];
const REGIONS = ['Global', 'European', 'Nordic', 'Asia Pacific', 'US', 'Emerging Markets', 'Swiss', 'Japan'];
const THEMES = ['Equity', 'Small Cap', 'Corporate Bond', 'High Yield', 'Multi Asset', 'Dividend', 'Infrastructure'];

/** A number from 0 to 1. The same seed gives the same series, so that every run measures the same files. */
function series(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}

function withCheckDigits(body: string, width: number, isValid: (text: string) => boolean): string {
  for (let check = width === 1 ? 0 : 2; ; check++) {
    const text = body + String(check).padStart(width, '0');
    if (isValid(text)) return text;
  }
}

/** The fictional ISIN of the share class with this number. Neighbours lie far apart, as in a file sorted by name. */
export const isinOf = (index: number): string =>
  withCheckDigits(`LU9${String((index * 61_803_399) % 1e8).padStart(8, '0')}`, 1, isIsin);

const LEIS = HOUSES.map((house) => withCheckDigits(`999900${house.toUpperCase()}`.padEnd(18, '0'), 2, isLei));

const daysAgo = (days: number): string => new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);

type Draw = ReturnType<typeof drawing>;

function drawing(seed: number): { pick(...options: string[]): string; rate(least: number, most: number): string } {
  const next = series(seed);
  return {
    pick: (...options) => options[Math.floor(next() * options.length)] ?? '',
    rate: (least, most) => String(Number((least + next() * (most - least)).toFixed(6))),
  };
}

/** By the ids of one or more fields. A function is drawn anew for each of them. */
type Cells = Record<string, string | (() => string)>;

function instrument(index: number, { pick }: Draw): Cells {
  const fund = Math.floor(index / SHARE_CLASSES_PER_FUND);
  const ofFund = drawing(-1 - fund);
  const house = ofFund.pick(...HOUSES);
  const currency = pick('EUR', 'EUR', 'USD', 'GBP', 'CHF', 'SEK');
  const name = `${house} ${ofFund.pick(...REGIONS)} ${ofFund.pick(...THEMES)} ${fund}`;
  return {
    '00001': 'V4.2',
    '00005': `${daysAgo(1)} 06:30:00`,
    '00002 00070': `${house} Fund Management S.A.`,
    '00003 00073': LEIS[HOUSES.indexOf(house)] ?? '',
    '00004 00074': `data@${house.toLowerCase()}.example`,
    '00006 00007 00008': 'Y',
    '00010': isinOf(index),
    '00020': '1',
    '00030': `${name} ${'ABCDIRXZ'[index % SHARE_CLASSES_PER_FUND]} ${currency} ${pick('Acc', 'Dist')}`,
    '00040': currency,
    '00045 00047 00110': () => pick('Y', 'N'),
    '00050': daysAgo(Number(ofFund.pick('5', '12', '20'))),
    '00060': ofFund.pick('U', 'U', 'U', 'N'),
    '00075': 'A',
    '00090': ofFund.pick('02', '07'),
    '00100': 'N',
    '00120': ofFund.pick('R', 'F'),
  };
}

const targetMarket = ({ pick }: Draw): Cells => ({
  '01000': daysAgo(Number(pick('30', '60', '90'))),
  '01010 01020 01030 02020 02030 02040 03040 05020': 'Y',
  '02010 05010 05030 05040 05050 05070': () => pick('Y', 'N', 'Neutral'),
  '03010 03020 05115': 'N',
  '03050 04050 05105': () => pick('Y', 'Neutral'),
  '04010 04020': () => pick('2', '3', '4', '5', '6'),
  '05080': pick('3', '5', '7', 'M', 'L'),
  '06010 06020 06030 06040': () => pick('B', 'B', 'P'),
});

const costs = ({ rate, pick }: Draw): Cells => ({
  '07020 07040': () => pick('0', '0.02', '0.03', '0.05'),
  '07030 07050 07060 07070 07080 07105 08045': '0',
  '07100 08030': () => rate(0.012, 0.025),
  '07110 08050': () => rate(0.002, 0.009),
  '07120 07130 07140 08060 08070 08080 09010 09020': () => rate(0, 0.003),
  '10000 10010 10020 10030 10040 10050': () => rate(0, 0.001),
  '07160': daysAgo(30),
  '08090': daysAgo(394),
  '08100': daysAgo(30),
});

const valueAssessment = ({ pick }: Draw): Cells => ({
  '09030 09040': 'Y',
  '09050': pick('1', '1', '2'),
  '09080': `https://funds.example/value/${pick('annual', 'interim')}.pdf`,
  '09090': daysAgo(100),
  '09100': daysAgo(-265),
});

/** Every field that applies to a fund, valid. Another `edition` has the same ISIN with other terms and costs. */
export function emtValues(index: number, edition = 0): Values {
  const draw = drawing(index * 1009 + edition * 7_919_003);
  const values: Values = {};
  for (const cells of [instrument(index, draw), targetMarket(draw), costs(draw), valueAssessment(draw)]) {
    for (const [ids, cell] of Object.entries(cells)) {
      for (const id of ids.split(' ')) values[id] = typeof cell === 'string' ? cell : cell();
    }
  }
  return values;
}

/** The header and `rows` share classes, in every official column. */
export function* emtTable(rows: number, edition = 0): Generator<string[]> {
  yield EMT_FIELDS.map(({ code }) => code);
  for (let index = 0; index < rows; index++) {
    const values = emtValues(index, edition);
    yield EMT_FIELDS.map(({ id }) => values[id] ?? '');
  }
}

export const emtCsv = (rows: number, edition = 0): Buffer<ArrayBuffer> =>
  Buffer.from(Array.from(emtTable(rows, edition), (cells) => `${cells.join(',')}\r\n`).join(''));

/** A table as Excel would save it: number cells, shared strings, compressed. */
export function workbookOf(table: Iterable<string[]>): Buffer<ArrayBuffer> {
  const isNumber = EMT_FIELDS.map(({ type }) => type === 'decimal' || type === 'integer');
  const typed = (text: string, column: number): string | number =>
    isNumber[column] && !Number.isNaN(Number(text)) ? Number(text) : text;
  const rows = Array.from(table, (cells) => cells.map((text, column) => (text === '' ? null : typed(text, column))));
  const book = XLSX.utils.book_new(XLSX.utils.aoa_to_sheet(rows, { dense: true }), 'EMT');
  return XLSX.write(book, { type: 'buffer', bookType: 'xlsx', bookSST: true, compression: true });
}

export const FILLED_FIELDS = EMT_FIELDS.filter(({ id }) => id in emtValues(0));

/** The filled columns alone, as the hub's exports write them. */
export function streamedWorkbook(rows: number): Buffer<ArrayBuffer> {
  const headerRows = [FILLED_FIELDS.map(({ code }) => code)];
  const writer = createXlsxWriter({
    title: 'EMT',
    columns: FILLED_FIELDS.map((field) => ({ field })),
    isinId: '00010',
    headerRows,
  });
  const pieces = [writer.start()];
  for (const batch of batchesOf([...Array(rows).keys()], 1000)) {
    pieces.push(writer.add(batch.map((index) => emtValues(index))));
  }
  return Buffer.concat([...pieces, writer.finish()]);
}
