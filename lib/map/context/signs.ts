// What the context rules look for in a column's values and in its neighbours.
import { numbersIn } from '@/lib/convert/decide/evidence';
import { ungrouped } from '@/lib/read/parse/number';
import { cellText } from '@/lib/read/source';
import { FIRM_NAME, SELLER_NAME, SEVERAL_FIRMS, UMBRELLA_NAME } from '@/lib/standards/kinds-of-names';
import { PLAIN_NAMES } from '@/lib/standards/standards';
import { fieldFor } from '../facts';
import { shareShaped, valueFit } from '../value-evidence';
import { FUND_NAME } from '../vocabulary/by-values';
import { LEVELS } from '../vocabulary/qualifiers';
import { namesCurrency, wordsOf } from '../words';
import { type Column, just, leftOf, says, type Table } from './column';
import { notesOn } from './notes';

const NO_SUBJECT = new Set([...LEVELS, 'name', 'code', 'product', 'percent', 'isin']);
const ONE_OR_TWO_WORDS = /^(?![A-Z]{3} )\p{L}{3,}(?:[ -]\p{L}{3,})?$/u;
const RATE_SIGN = /%|\bbps?\b|percent|prozent|p\.\s?a\b/i;
const LEAST_ISINS_PER_LABEL = 3;

/** The specification's plain names, such as `launch_date`, always mean their own fields. */
export const isPlainName = ({ profile }: Column): boolean => PLAIN_NAMES.includes(profile.column.header);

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
  if (!subfunds || isPlainName(funds)) return false;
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

/** Whether the column names those who sell the funds. An insurer that gives the funds their names is their provider. */
export const holdsSellers = (column: Column, table: Table): boolean =>
  (mostly(column, SELLER_NAME) || shareShaped(column.profile, SEVERAL_FIRMS) >= 0.3) && !holdsBrands(column, table);

/** Whether the column has several houses, as a distributor's list does. One firm alone is a portfolio manager. */
export const holdsFirms = ({ profile }: Column): boolean =>
  profile.values.length > 2 && shareShaped(profile, FIRM_NAME) >= 0.3;

/** Whether the header or a value has a percent sign, or the header names a ratio. */
export const statesRates = (column: Column): boolean =>
  says('ter rate percent')(column) ||
  column.profile.column.headerRows.some((row) => RATE_SIGN.test(row)) ||
  numbersIn(column.profile).some(({ unit }) => unit === 'percent');

/** Whether a charge is in a currency. After a running cost, a bare "EUR" may name the share class instead. */
export function holdsMoney(column: Column, table: Table): boolean {
  const texts = [...column.profile.column.headerRows, ...notesOn(column, table).map(({ text }) => text)];
  const isUnit = (text: string): boolean =>
    !says('ongoing management')(column) || /\p{Sc}|\b(?:in|en|i|w) \p{L}{3,5}\W*$/u.test(text);
  const hasCurrencyColumn = just('fee', 'total amount')(column) && table.columns.some(says('fee', 'currency'));
  return !statesRates(column) && (hasCurrencyColumn || texts.some((text) => namesCurrency(text) && isUnit(text)));
}
