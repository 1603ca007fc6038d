import { describe, expect, test } from 'vitest';
import { displayValue } from '@/lib/convert/display';
import { shareReadable } from '@/lib/convert/fit';
import { nearestValue } from '@/lib/convert/nearest';
import { createProfiler } from '@/lib/convert/profile';
import { shiftDecimal } from '@/lib/read/parse/decimal';
import { emt, LAUNCH, number, ONGOING, of, readColumn, tableOf } from './columns';

describe('a profile', () => {
  test('counts filled cells, and keeps placeholders that may be real', () => {
    const { profile } = tableOf(['LU', ' LU ', '', '-', 'n/a', 'NA', '1', number('1')]);
    expect(profile.filled).toBe(4);
    expect(profile.values).toEqual([
      { cell: 'LU', count: 2 },
      { cell: 'NA', count: 1 },
      { cell: '1', count: 1 },
      { cell: number('1'), count: 1 },
    ]);
  });

  test('skips faulty rows', () => {
    const profiler = createProfiler({ sheet: 'Funds', columns: [tableOf([]).profile.column] });
    profiler.add([
      { number: 2, cells: ['a'] },
      { number: 3, cells: ['b'], fault: 'Too many cells' },
    ]);
    expect(profiler.finish()).toMatchObject({ sheet: 'Funds', rows: 1, columns: [{ filled: 1 }] });
  });

  test('stays small in a long column, yet sees its one implausible value', () => {
    const cells = Array.from({ length: 20_000 }, (_, at) => (at === 15_000 ? '0.350001' : `0.00${1000 + at}`));
    const { profile } = tableOf(cells);
    expect(profile.filled).toBe(20_000);
    expect(profile.values.length).toBeLessThan(400);
    expect(readColumn(ONGOING, cells, { official: true }).question?.examples).toEqual(['0.350001']);
  });
});

describe('the share of readable cells', () => {
  const share = (field: typeof ONGOING, cells: string[]) => shareReadable(tableOf(cells).profile, field);
  test('is weighted by count, without blanks', () =>
    expect(share(of('020540'), ['EUR', 'EUR', 'USD', 'Equity', '-'])).toBe(0.75));
  test('counts values whose reading is a guess', () => expect(share(LAUNCH, ['03/04/2020'])).toBe(1));
  test('does not count implausible values', () => expect(share(ONGOING, ['104.27', '98.13', '1520.66'])).toBe(0));
  test('is undefined for an empty column', () => expect(share(ONGOING, ['', 'n/a', 'NA'])).toBeUndefined());
});

test.each([
  [of('020400'), 'acumulating', 'accumulating'],
  [of('020400'), 'thesauriernd', 'accumulating'],
  [of('020300'), 'dialy', 'daily'],
  [of('020300'), 'biweekly', undefined],
  [of('020545'), 'inactive', undefined],
  [emt('06010'), 'X', undefined],
  [of('020540'), 'EUU', 'EUR'],
  [of('020540'), 'UDS', 'USD'],
  [of('020540'), 'CNX', undefined],
  [of('010010'), 'Luxemborug', 'LU'],
  [of('010011'), 'Swizerland', 'CHE'],
  [of('010010'), 'Ireland or Iceland', undefined],
])('the nearest value is offered only when it is clear (%#)', (field, text, value) => {
  expect(nearestValue(field, text)).toBe(value);
});

test('values are shown as a person would say them', () => {
  expect(displayValue(ONGOING, '0.0152')).toBe('1.52%');
  expect(displayValue(ONGOING, '0.0007')).toBe('0.07%');
  expect(displayValue(ONGOING, 'often')).toBe('often');
  expect(displayValue(emt('06010'), 'B')).toBe('B (retail and professional)');
  expect(displayValue(emt('05080'), '5')).toBe('5 years');
});

test.each([
  ['1.5', -2, '0.015'],
  ['0.015', 2, '1.5'],
  ['-5', 3, '-5000'],
  ['100', -2, '1'],
  ['-0.00', 1, '0'],
  ['007.50', 0, '7.5'],
])('%s shifted by %i is %s', (value, places, shifted) => expect(shiftDecimal(value, places)).toBe(shifted));
