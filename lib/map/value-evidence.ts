import { createConverter } from '@/lib/convert/converter';
import { numbersIn } from '@/lib/convert/decide/evidence';
import { shareReadable } from '@/lib/convert/fit';
import { oncePer } from '@/lib/convert/once';
import type { ColumnProfile } from '@/lib/convert/types';
import { LEAST_PERCENT_OF_GAIN } from '@/lib/convert/vocabulary/ranges';
import { ungrouped } from '@/lib/read/parse/number';
import { cellText } from '@/lib/read/source';
import type { Field, FieldType } from '@/lib/standards/types';
import { keyOf } from './candidates';
import { fieldFor } from './facts';
import { PERIOD } from './vocabulary/by-values';

/**
 * What a column's values say of a field.
 * `confirm`: they fit a list, a check digit or a shape. `fit`: nothing speaks against them. `mixed`: many don't fit.
 * `unread`: few fit, but they are plainly nothing else either. `contradict`: they are another kind of thing.
 */
export type ValueFit = 'empty' | 'confirm' | 'fit' | 'mixed' | 'unread' | 'contradict';

const NEARLY_ALL = 0.8;
const HALF = 0.5;
/** The values that are looked at, so that a wide file stays quick. */
const MOST_VALUES = 40;
/** A bare 0.2 can be a fifth of the gain. A bare number above this is in percent. */
const MOST_FRACTION_OF_GAIN = 0.5;
const NOUGHT_OR_ONE = /^[01](?:\.0)?$/;
const ISIN_SHAPE = /^[A-Z]{2}[A-Z\d]{9}\d$/;
const SEVERAL_CODES = /^[A-Z]{2,3}(?:\s*[,;/|]\s*[A-Z]{2,3})+$/;
const RATE = /^[-+−]?\d*[.,]?\d+\s*(?:%|bps?)?$/i;
const LARGE_AMOUNT = /^\D*[1-9](?:\d{3}|\d{0,2}[,.' ]\d{3}[,.' ]\d)/;
const LONE_LETTER = /^\p{L}$/u;
const ROUND_THOUSANDS = /^\d+000$/;
const TELLING_TYPES: FieldType[] = ['isin', 'lei', 'currency', 'country', 'code'];

/** A field for each kind of value that can be told on sight, in the order in which they are tried. */
const PROBES = {
  isin: fieldFor('ISIN'),
  lei: fieldFor('fund LEI'),
  number: fieldFor('launch price'),
  yes_no: fieldFor('is fund of funds'),
  wrapper: fieldFor('is ETF'),
  date: fieldFor('fund launch'),
  currency: fieldFor('listing currency'),
  country: fieldFor('domicile'),
  frequency: fieldFor('valuation frequency'),
};
export type ValueKind = keyof typeof PROBES | 'link' | 'words';

/** Kinds that a name or a short code can pass for. */
const LIKE_TEXT: ValueKind[] = ['words', 'number', 'currency', 'country', 'frequency'];

const SHARES = new WeakMap<ColumnProfile, Map<string, number>>();

/** The share of the column's values that can be read as the field. Many patterns ask the same, so it is kept. */
export function shareFitting(profile: ColumnProfile, field: Field): number {
  const shares = SHARES.get(profile) ?? new Map<string, number>();
  const share = shares.get(keyOf(field)) ?? shareReadable(profile, field) ?? 0;
  SHARES.set(profile, shares.set(keyOf(field), share));
  return share;
}

const counted = (values: ColumnProfile['values']): number => values.reduce((sum, { count }) => sum + count, 0);

/** The share of the column's values that have a shape. */
export function shareShaped({ values }: ColumnProfile, shape: RegExp): number {
  const seen = values.slice(0, MOST_VALUES);
  return counted(seen.filter(({ cell }) => shape.test(cellText(cell).trim()))) / Math.max(1, counted(seen));
}

export const kindOf = oncePer((profile: ColumnProfile): ValueKind => {
  if (shareShaped(profile, /^(?:https?:\/\/|www\.|\S+@)\S+$/i) >= NEARLY_ALL) return 'link';
  if (shareShaped(profile, RATE) >= NEARLY_ALL) return 'number';
  const kinds = Object.keys(PROBES) as (keyof typeof PROBES)[];
  return kinds.find((kind) => shareFitting(profile, PROBES[kind]) >= NEARLY_ALL) ?? 'words';
});

export const holdsIsins = (profile: ColumnProfile): boolean => shareFitting(profile, PROBES.isin) >= HALF;

/** Whether a column of countries has mostly others than those that issued the table's ISINs. */
export function holdsOtherCountries(profile: ColumnProfile, isins: ColumnProfile): boolean {
  const homes = new Set(isins.values.map(({ cell }) => cellText(cell).trim().slice(0, 2).toUpperCase()));
  const convert = createConverter(PROBES.country, { guessed: [] });
  const atHome = profile.values.filter(({ cell }) => {
    const country = convert(cell);
    return country.state === 'ok' && homes.has(country.value);
  });
  return counted(atHome) < counted(profile.values) * NEARLY_ALL;
}

/** Whether the column has percentages above zero, all of them too small for a share of the outperformance. */
export function holdsSmallRates(profile: ColumnProfile): boolean {
  const numbers = numbersIn(profile);
  const percentages = numbers.filter(({ unit }) => unit === 'percent');
  const [rates, floor] = percentages.length > 0 ? [percentages, 0] : [numbers, MOST_FRACTION_OF_GAIN];
  const highest = Math.max(0, ...rates.map((rate) => Number(ungrouped(rate))));
  return highest > floor && highest < LEAST_PERCENT_OF_GAIN && shareShaped(profile, NOUGHT_OR_ONE) < 1;
}

/** Lone letters fit many lists, and are no name. */
export const holdsLetters = (profile: ColumnProfile): boolean => shareShaped(profile, LONE_LETTER) >= HALF;

/** How many rows have each value, on average. */
export const repetitionOf = ({ values }: ColumnProfile): number => counted(values) / Math.max(1, values.length);

function textFit(profile: ColumnProfile, shape: RegExp | undefined): ValueFit {
  const kind = kindOf(profile);
  if (!shape) return kind === 'words' && !holdsLetters(profile) ? 'fit' : 'contradict';
  const share = shareShaped(profile, shape);
  if (!LIKE_TEXT.includes(kind) || share < HALF) return 'contradict';
  return share >= NEARLY_ALL ? 'confirm' : 'mixed';
}

/** Unknown words, or rates of an odd size, are better mapped and reported than left out unseen. */
function couldBeMistyped(profile: ColumnProfile, field: Field): boolean {
  const kind = kindOf(profile);
  if (kind === 'number') return field.unit === 'fraction' && shareShaped(profile, LARGE_AMOUNT) < HALF;
  if (shareShaped(profile, SEVERAL_CODES) >= HALF) return false;
  return kind === 'words' && (TELLING_TYPES.includes(field.type) || shareFitting(profile, field) > 0);
}

/** Amounts can pass for a spreadsheet's day numbers, and "No" for a fee of nothing. */
function fitsByChance(profile: ColumnProfile, field: Field): boolean {
  if (field.type === 'date') return shareShaped(profile, ROUND_THOUSANDS) >= HALF;
  return field.unit === 'fraction' && kindOf(profile) === 'yes_no';
}

const lists = ({ codes }: Field, listed: string): boolean => codes?.some(({ value }) => value === listed) ?? false;

export function valueFit(profile: ColumnProfile, field: Field, shape?: RegExp): ValueFit {
  if (profile.filled === 0) return 'empty';
  if (shape || (field.type === 'text' && !field.pattern)) return textFit(profile, shape);
  if (fitsByChance(profile, field)) return 'contradict';
  // Date cells that will be held, such as those that show no day, are still dates.
  if (field.type === 'date' && profile.values.every(({ cell }) => typeof cell !== 'string' && cell.kind === 'date'))
    return 'fit';
  // A wrong check digit is a fault in the row, and says nothing against the column.
  const share = Math.max(shareFitting(profile, field), field.type === 'isin' ? shareShaped(profile, ISIN_SHAPE) : 0);
  // "Yes" leaves open for which clients a sales channel is meant, which the user is then asked.
  if (share < NEARLY_ALL && kindOf(profile) === 'yes_no' && lists(field, 'B') && lists(field, 'N')) return 'mixed';
  // A period in words that can't be read is better reported than left out unseen.
  if (share < NEARLY_ALL && field.unit === 'years' && shareShaped(profile, PERIOD) >= NEARLY_ALL) return 'fit';
  if (share < HALF) return couldBeMistyped(profile, field) ? 'unread' : 'contradict';
  if (share < NEARLY_ALL) return 'mixed';
  // "Quarterly" alone is a frequency, and beside "Accumulating" a policy. Either column fits the other field too.
  if (lists(field, kindOf(profile) === 'frequency' ? 'distributing' : 'monthly')) return 'fit';
  // Small numbers and yes or no fit many lists.
  const isTelling =
    [...TELLING_TYPES, 'yes_no'].includes(field.type) && !['number', 'yes_no'].includes(kindOf(profile));
  return isTelling ? 'confirm' : 'fit';
}

export const valuesContradict = (profile: ColumnProfile, field: Field): boolean =>
  ['unread', 'contradict'].includes(valueFit(profile, field));
