// What the context rules look for in a column's values and in its neighbours.
import { numbersIn } from '@/lib/convert/decide/evidence';
import { ungrouped } from '@/lib/read/parse/number';
import { cellText } from '@/lib/read/source';
import { UMBRELLA_NAME } from '@/lib/standards/kinds-of-names';
import { PLAIN_NAMES } from '@/lib/standards/standards';
import { fieldFor } from '../facts';
import { shareShaped, valueFit } from '../value-evidence';
import { FUND_NAME } from '../vocabulary/by-values';
import { LEVELS } from '../vocabulary/qualifiers';
import { wordsOf } from '../words';
import { type Column, just, leftOf, type Table } from './column';

const NO_SUBJECT = new Set([...LEVELS, 'name', 'code', 'product', 'percent', 'isin']);
const ONE_OR_TWO_WORDS = /^(?![A-Z]{3} )\p{L}{3,}(?:[ -]\p{L}{3,})?$/u;
const LEAST_ISINS_PER_LABEL = 3;

export const mostly = ({ profile }: Column, shape: RegExp): boolean => shareShaped(profile, shape) >= 0.5;

/** Whether the column has just the words of a fact's list. "Equity A" and "EUR Acc" have one, but are names. */
export const holdsWordsOf = (column: Column, fact: string): boolean =>
  mostly(column, ONE_OR_TWO_WORDS) && valueFit(column.profile, fieldFor(fact)) === 'confirm';

/** What the column on the left is about. */
export const subjectOnLeft = (column: Column, table: Table): string[] =>
  [...(leftOf(column, table)[0]?.readings[0]?.values() ?? [])]
    .filter(({ concept, known, origin }) => known && origin === 'header' && !NO_SUBJECT.has(concept))
    .map(({ concept }) => concept);

const firstWordsIn = ({ profile }: Column): string[] =>
  profile.values.map(({ cell }) => wordsOf(cellText(cell))[0] ?? '');

/** Whether the column has the brands that the names of the table's funds begin with. */
export function holdsBrands(column: Column, { columns }: Table): boolean {
  const own = firstWordsIn(column);
  const names = columns.filter((other) => other !== column && mostly(other, FUND_NAME));
  const brands = new Set(names.filter(({ profile }) => profile.values.length >= own.length).flatMap(firstWordsIn));
  return own.filter((word) => brands.has(word)).length > own.length / 2;
}

/** Whether there are fewer of these funds than sub-funds in the table, or they have an umbrella's legal form. */
export function standsAboveSubfunds(funds: Column, { columns }: Table): boolean {
  const subfunds = columns.find(just('subfund', 'name'));
  if (!subfunds || PLAIN_NAMES.includes(funds.profile.column.header)) return false;
  return funds.profile.values.length < subfunds.profile.values.length || mostly(funds, UMBRELLA_NAME);
}

/** Whether a few labels, each naming an asset class, sort many ISINs. */
export const sortsByAssets = ({ profile }: Column, { isins }: Table): boolean =>
  profile.values.length * LEAST_ISINS_PER_LABEL <= (isins?.values.length ?? 0) &&
  valueFit(profile, fieldFor('asset class')) === 'confirm';

/** Whether every charge in the column is given as a ceiling: "max. 1.5%". */
export function holdsCeilings({ profile }: Column): boolean {
  const charges = numbersIn(profile).filter((number) => Number(ungrouped(number)) !== 0);
  return charges.length > 0 && charges.every(({ bound }) => bound === 'upper');
}

export const holdsNoZero = ({ profile }: Column): boolean =>
  numbersIn(profile).every((number) => Number(ungrouped(number)) !== 0);
