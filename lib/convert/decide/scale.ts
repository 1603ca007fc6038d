import { ungrouped } from '@/lib/read/parse/number';
import { unaccented } from '@/lib/read/parse/words';
import type { Field } from '@/lib/standards/types';
import { RATE_RANGES, type RateRange } from '@/lib/standards/values';
import { oncePer } from '../once';
import { isWithin, rateRangeOf } from '../plausible';
import type { ColumnProfile, Reading, ReadingContext, Scale, TableProfile } from '../types';
import { headerScale, namesMoney, numbersIn, onlyOne } from './evidence';
import {
  type BareNumber,
  bareNumbersIn,
  isTooLarge,
  isUsual,
  type ScaleFit,
  straysIn,
  weighScales,
} from './scale-evidence';

export const SCALE_NAMES: Record<Scale, string> = {
  fraction: 'fractions',
  percent: 'percentages',
  permille: 'per mille',
  bps: 'basis points',
};

const RUNNING_COST_HEADER =
  /\b(?:ter|ocf|ogc)\b|ongoing|management.fee|laufende|verwaltungs|courants|gestion|correnti|corrientes|lopende|forvaltning/;
/** How far under the usual a saved scale may put the middle value before the values overrule it without asking. */
const FAR_BELOW = 3;
/** Rates that are usually larger, such as returns, are not quoted in basis points. */
const LARGEST_IN_BPS = 0.1;

const decided = (scale: Scale, source: string): Reading => ({
  scale,
  guessed: [],
  reason: `${source} ${SCALE_NAMES[scale]}.`,
});
const guess = (scale: Scale, reason: string): Reading => ({ scale, guessed: ['scale'], reason });

/** The bare numbers of each of the table's columns of running costs. */
const runningCostsIn = oncePer(({ columns }: TableProfile): BareNumber[][] =>
  columns
    .filter(({ column }) => RUNNING_COST_HEADER.test(unaccented(column.header)) && !/description/i.test(column.header))
    .map(bareNumbersIn)
    .filter((numbers) => numbers.length > 0),
);

/** The scales that those columns clearly have. */
const scalesInTable = oncePer((table: TableProfile): Scale[] =>
  runningCostsIn(table)
    .filter((numbers) => !fitsEitherScale(numbers, RATE_RANGES.running_costs))
    .map((numbers) => weighScales(numbers, RATE_RANGES.running_costs))
    .flatMap(({ scale, isSure }) => (isSure ? scale : [])),
);

const scaleOfTable = (table: TableProfile): Scale | undefined => onlyOne(scalesInTable(table));

const areLowPercentages = (numbers: BareNumber[], { usual }: RateRange): boolean =>
  numbers.every((number) => Math.abs(number.percent) > usual[0] / 2);

/** 0.02 and 0.03 are two cheap funds in percent as easily as two dear ones in fractions. Most fractions have more digits. */
function fitsEitherScale(numbers: BareNumber[], range: RateRange): boolean {
  const digits = numbers.some((number) => isUsual(number, 'percent', range)) ? 3 : 2;
  const areRound = numbers.every(({ fraction }) => Number(fraction.toFixed(digits)) === fraction);
  return areRound && areLowPercentages(numbers, range) && weighScales(numbers, range).scale === 'fraction';
}

/** In a file of percentages, transaction costs of 0.04 would pass as 4%. They are unusual so, and usual as 0.04%. */
const mayFollowTable = (numbers: BareNumber[], range: RateRange, { table }: ReadingContext): boolean =>
  numbers.some((number) => Math.abs(number.fraction) > range.usual[1]) &&
  numbers.every((number) => isUsual(number, 'percent', range)) &&
  scaleOfTable(table) === 'percent' &&
  runningCostsIn(table).some((costs) => costs.some(({ fraction }) => fraction > RATE_RANGES.running_costs.limits[1]));

/** The standard's unit holds. But where most numbers are implausible in it, the few that pass are no safer. */
function underOfficialHeader(numbers: BareNumber[], range: RateRange, context: ReadingContext): Reading {
  const hint = context.hint?.scale;
  const cells = (some: BareNumber[]): number => some.reduce((sum, { count }) => sum + count, 0);
  const tooLarge = numbers.filter((number) => isTooLarge(number, 'fraction', range));
  const { scale } = weighScales(numbers, range);
  const isOtherScale = scale !== 'fraction' && cells(tooLarge) * 2 > cells(numbers) && !straysIn(numbers, scale, range);
  const other = isOtherScale ? scale : mayFollowTable(numbers, range, context) && 'percent';
  if (!other) return { scale: 'fraction', guessed: [] };
  if (hint === other) return decided(other, 'The saved mapping and the values say');
  return guess('fraction', `The standard wants fractions, but the values look like ${SCALE_NAMES[other]}.`);
}

/** "TER (%)" often stands over fractions that lost their percent format on the way to CSV. */
function underHeaderUnit(stated: Scale, numbers: BareNumber[], range: RateRange, hint: Scale | undefined): Reading {
  const fit = weighScales(numbers, range);
  const usual = (scale: Scale): number => numbers.filter((number) => isUsual(number, scale, range)).length;
  const isContradicted =
    usual(fit.scale) > usual(stated) * 2 && numbers.every((number) => !isTooLarge(number, fit.scale, range));
  if (!isContradicted || hint === stated) return decided(stated, 'The header says');
  if (hint === fit.scale) return decided(hint, 'The saved mapping and the values say');
  // A larger reading that is merely high is no contradiction; one that is implausible is held cell by cell.
  if (numbers.every((number) => Math.abs(number[stated]) >= range.usual[0])) return decided(stated, 'The header says');
  return guess(
    fit.scale,
    `The header says ${SCALE_NAMES[stated]}, but the values look like ${SCALE_NAMES[fit.scale]}.`,
  );
}

function underHint(hint: Scale, fit: ScaleFit, numbers: BareNumber[], range: RateRange): Reading {
  if (fit.fitting.includes(hint)) return decided(hint, 'The saved mapping says');
  const sizes = numbers.map((number) => Math.abs(number[hint])).sort((a, b) => a - b);
  const isFarBelow = (sizes[sizes.length >> 1] ?? 0) * FAR_BELOW < range.usual[0];
  const isVetoed = isFarBelow || numbers.some((number) => isTooLarge(number, hint, range));
  const reason = `The saved mapping says ${SCALE_NAMES[hint]}, but these values`;
  if (fit.isSure && isVetoed) return decided(fit.scale, `${reason} can only be`);
  return guess(fit.scale, `${reason} look like ${SCALE_NAMES[fit.scale]}.`);
}

/** The one scale that puts the bare numbers among the column's cells that have a percent sign. */
function likeMarkedCells(profile: ColumnProfile, numbers: BareNumber[]): Scale | undefined {
  const marked = numbersIn(profile)
    .filter(({ unit }) => unit === 'percent')
    .map((number) => Math.abs(Number(ungrouped(number))) / 100)
    .filter(Boolean);
  const span: [number, number] = [Math.min(...marked) / 2, Math.max(...marked) * 2];
  const scales: Scale[] = ['fraction', 'percent'];
  return onlyOne(scales.filter((scale) => numbers.every((number) => isWithin(Math.abs(number[scale]), span))));
}

/** Why numbers that would pass as rates may be something else. */
function mayBeNoRates(profile: ColumnProfile, { scale }: ScaleFit, { usual }: RateRange): string | undefined {
  const digits = new Set(numbersIn(profile).map((number) => (number.unit ? '' : ungrouped(number))));
  if (digits.size === 2 && digits.has('0') && digits.has('1'))
    return 'The values are 0 and 1, which may be no and yes.';
  const mayBeAmounts = scale === 'bps' && (usual[1] > LARGEST_IN_BPS || namesMoney(profile.column));
  return mayBeAmounts ? 'The values may be amounts of money, not rates.' : undefined;
}

function fromValues(profile: ColumnProfile, range: RateRange, { table, hint }: ReadingContext): Reading {
  const numbers = bareNumbersIn(profile);
  const fit = weighScales(numbers, range, hint?.scale);
  if (hint?.scale) return underHint(hint.scale, fit, numbers, range);
  const marked = likeMarkedCells(profile, numbers);
  if (marked) return decided(marked, 'Beside the cells with a percent sign, the other values are');
  const doubt = mayBeNoRates(profile, fit, range);
  if (doubt) return guess(fit.scale, doubt);
  if (fit.isSure && fit.scale === 'fraction') {
    const others = scalesInTable(table);
    if (others.includes('percent') && areLowPercentages(numbers, range))
      return guess('fraction', 'The values look like fractions, but other fee columns have percentages.');
    if (!others.includes('fraction') && fitsEitherScale(numbers, range))
      return guess('fraction', 'The values are plausible in more than one scale.');
  }
  if (fit.isSure) return decided(fit.scale, 'The values are plausible only as');

  // Fee columns of one file can differ in scale, so a neighbour only confirms what the values already lean to.
  const around = scaleOfTable(table);
  if (around && around === onlyOne(fit.fitting)) return decided(around, 'The values and the other fee columns suggest');
  return guess(
    around && fit.fitting.includes(around) ? around : fit.scale,
    'The values are plausible in more than one scale.',
  );
}

/** The scale of the numbers that have no percent sign, percent format or other unit of their own. */
export function decideScale(profile: ColumnProfile, field: Field, context: ReadingContext): Reading {
  const { official, choice, hint } = context;
  if (choice?.scale) return decided(choice.scale, 'You chose');
  const numbers = bareNumbersIn(profile);
  const range = rateRangeOf(field);
  const stated = official ? undefined : headerScale(profile.column);
  if (field.unit === 'per_quotation') return { scale: stated ?? 'fraction', guessed: [] };
  if (context.asksPercent && numbers.length > 0)
    return guess('percent', 'The sheet asks for percentages, but these have no % sign.');
  if (official) return underOfficialHeader(numbers, range, context);
  if (numbers.length === 0) {
    const hasPercentages = numbersIn(profile).some(({ unit }) => unit === 'percent');
    return { scale: stated ?? hint?.scale ?? (hasPercentages ? 'percent' : 'fraction'), guessed: [] };
  }

  const reading = stated ? underHeaderUnit(stated, numbers, range, hint?.scale) : fromValues(profile, range, context);
  // With a unit in the header, a low value is believed unless it is far too low.
  const lowest = stated ? range.usual[0] / FAR_BELOW : range.usual[0];
  const doubtful = straysIn(numbers, reading.scale ?? 'fraction', { ...range, usual: [lowest, range.usual[1]] });
  return doubtful ? { ...reading, doubtful } : reading;
}
