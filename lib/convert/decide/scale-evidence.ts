import { shiftDecimal } from '@/lib/read/parse/decimal';
import { ungrouped } from '@/lib/read/parse/number';
import type { RateRange } from '@/lib/standards/values';
import { PLACES } from '../kinds/rate';
import { oncePer } from '../once';
import { isWithin } from '../plausible';
import { type ColumnProfile, SCALES, type Scale } from '../types';
import { numbersIn } from './evidence';

/** A number without a unit, as the fraction that it is under each scale. */
export type BareNumber = Record<Scale, number> & { count: number };

/** What a column's bare numbers say about their scale. */
export interface ScaleFit {
  scale: Scale;
  /** No other scale is a serious rival. */
  isSure: boolean;
  /** The scales that fit as many values as `scale` does, itself included. */
  fitting: Scale[];
}

/** So many different values, all high for a fraction and usual as a percentage, are no chance. */
const MANY_VALUES = 8;
/** One or two large numbers are as likely to be mistakes as basis points. */
const FEWEST_BPS = 3;

/** Zero is the same in every scale, and so is no evidence. */
export const bareNumbersIn = oncePer((profile: ColumnProfile): BareNumber[] =>
  numbersIn(profile).flatMap((number) => {
    const digits = ungrouped(number);
    if (number.unit || number.power || digits === '0') return [];
    const under = (scale: Scale): number => Number(shiftDecimal(digits, PLACES[scale]));
    const [fraction, percent, permille, bps] = [under('fraction'), under('percent'), under('permille'), under('bps')];
    return { fraction, percent, permille, bps, count: number.count };
  }),
);

export const isUsual = (number: BareNumber, scale: Scale, { usual }: RateRange): boolean =>
  isWithin(Math.abs(number[scale]), usual);

export const isTooLarge = (number: BareNumber, scale: Scale, { limits: [low, high] }: RateRange): boolean =>
  number[scale] > high || number[scale] < (low < 0 ? low : -high);

/** A percent format laid over 1.52 and 0.08 shows 152% and 8%, and only the first gives itself away. */
export function isInflated(profile: ColumnProfile, { limits: [, high] }: RateRange): boolean {
  const sizes = numbersIn(profile).flatMap((number) =>
    number.unit === 'percent' ? Number(ungrouped(number)) / 100 : [],
  );
  return sizes.filter((size) => size > high).length * 2 > sizes.filter(Boolean).length;
}

/** Basis points are whole numbers or nearly so; prices are not. */
const mayBeBps = (numbers: BareNumber[]): boolean =>
  numbers.filter(({ fraction }) => /^-?\d+(?:\.\d|\.[27]5)?$/.test(String(fraction))).length >= numbers.length * 0.9;

/** Per mille is too rare to be told from values, and is weighed only if it is the `saved` scale. */
export function weighScales(numbers: BareNumber[], range: RateRange, saved?: Scale): ScaleFit {
  const isPossible = (scale: Scale): boolean =>
    scale === 'permille' ? saved === scale : scale !== 'bps' || mayBeBps(numbers);
  const count = (test: (number: BareNumber) => boolean): number => numbers.filter(test).length;
  const tallies = SCALES.filter(isPossible).map((scale) => ({
    scale,
    usual: count((number) => isUsual(number, scale, range)),
    tooLarge: count((number) => isTooLarge(number, scale, range)),
  }));
  // The sort is stable: where nothing tells them apart, fraction comes before percent, and that before basis points.
  const ranked = tallies.toSorted((a, b) => b.usual - a.usual || a.tooLarge - b.tooLarge);
  const [best = { scale: 'fraction' as const, usual: 0, tooLarge: 0 }, ...rivals] = ranked;
  const tied = rivals.filter(({ usual, tooLarge }) => usual === best.usual && tooLarge === best.tooLarge);

  // Rates far below the usual are rare, but high ones happen: a larger reading stays a rival until it is implausible.
  const isSerious = (rival: (typeof tallies)[number]): boolean => {
    if (PLACES[rival.scale] < PLACES[best.scale]) return tied.includes(rival) && rival.scale !== 'bps';
    return rival.tooLarge === 0 && best.usual - rival.usual < MANY_VALUES;
  };
  const isThin = best.scale === 'bps' && numbers.length < FEWEST_BPS;
  // A third of the values is implausible, and in another scale all are merely low: the rest cannot be trusted.
  const isPoorFit = best.tooLarge * 3 >= numbers.length && rivals.some(({ usual, tooLarge }) => usual + tooLarge === 0);
  return {
    scale: best.scale,
    isSure: !isThin && !isPoorFit && !rivals.some(isSerious),
    fitting: [best, ...tied].map(({ scale }) => scale),
  };
}

/** In a column of one scale, the sizes of bare number that look like strays from the other. */
export function straysIn(
  numbers: BareNumber[],
  scale: Scale,
  range: RateRange,
): { from: number; below: number } | undefined {
  const [low, high] = range.usual;
  if (scale === 'fraction') {
    const hasPercentages = numbers.some(
      (number) => isTooLarge(number, scale, range) && isUsual(number, 'percent', range),
    );
    return hasPercentages ? { from: high * (1 + Number.EPSILON), below: Number.MAX_VALUE } : undefined;
  }
  const larger = scale === 'bps' ? 'percent' : 'fraction';
  const strays = numbers.filter((number) => Math.abs(number[scale]) < low && isUsual(number, larger, range));
  if (strays.length === 0) return undefined;
  // Where strays are common, a number that is usual in both scales may be one too.
  const inOwnScale = (rate: number, unit: Scale): number => Number(shiftDecimal(rate.toFixed(10), -PLACES[unit]));
  const areCommon = strays.length * 3 >= numbers.length;
  return {
    from: inOwnScale(low, larger),
    below: Math.max(inOwnScale(low, scale), areCommon ? inOwnScale(high, larger) : 0),
  };
}
