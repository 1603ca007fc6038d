import { expect, test } from 'vitest';
import { emptyContribution } from '@/lib/record/contribution';
import { createUnpacker, dictionaryOf, packed } from '@/lib/store/packing';

const rowWith = (fee: string) => ({ ...emptyContribution('row', 'emt', 'LU0000000009'), values: { '07100': fee } });

test('rows that repeat or differ come back as they were packed, each with findings of its own', () => {
  const rows = ['0.01', '0.01', '0.02', '0.01'].map(rowWith);
  const unpacked = createUnpacker();
  const back = rows.map((row, month) => {
    const dictionary = Buffer.from(dictionaryOf(rowWith(`0.0${month}`)));
    return unpacked(JSON.parse(packed(row, dictionary)), dictionary);
  });
  expect(back).toEqual(rows);
  expect(new Set(back.map(({ findings }) => findings)).size).toBe(rows.length);
});
