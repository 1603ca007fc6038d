import type { Field, FieldType } from '@/lib/standards/types';

const concepts = (list: string): Set<string> => new Set(list.split(' '));

/** Whose fact it is. A field that names the same level is preferred to one that names none. */
export const LEVELS = concepts('fund class share');

const ANY = 'product etf official current data mifid plain salespay';
const OF_NUMBERS = concepts(`${ANY} percent value rate amount`);
const OF_CODES = concepts(`${ANY} code iso name`);
const OF_THE_REST = concepts(ANY);
const BY_TYPE: Partial<Record<FieldType, Set<string>>> = {
  text: concepts(`${ANY} name`),
  yes_no: concepts(`${ANY} flag indicator status eligible`),
  code: concepts(`${ANY} code name flag indicator`),
  decimal: OF_NUMBERS,
  decimal_or_code: OF_NUMBERS,
  integer: OF_NUMBERS,
  isin: OF_CODES,
  lei: OF_CODES,
  bic: OF_CODES,
  currency: OF_CODES,
  country: OF_CODES,
  country3: OF_CODES,
};

/** Concepts that say nothing new of a field of this type: an "ISIN code" is an ISIN, but a "fund code" is no name. */
export const harmlessFor = (type: FieldType): Set<string> => BY_TYPE[type] ?? OF_THE_REST;

const VAGUE_OF_ALL =
  'status description policy structure legal base primary reference annual standard full investment subfund ' +
  'indicator number local kid kiid priips ucits';
const VAGUE_OF_FIGURES = concepts(VAGUE_OF_ALL);
const VAGUE_OF_THE_REST = concepts(`${VAGUE_OF_ALL} type category method partyear`);

/**
 * Concepts too vague to make another fact of a code, a date or a number, whose values are checked anyway.
 * No check tells a category's or a model's TER from the fund's.
 */
export const vagueFor = (type: FieldType): Set<string> => (type === 'decimal' ? VAGUE_OF_FIGURES : VAGUE_OF_THE_REST);

/**
 * Concepts that change a column's meaning even from a group label above it ("Index" over "Currency"), or when only its
 * values or neighbours imply them.
 */
const DECISIVE = concepts(
  'index benchmark underlying inav master previous expost max min assets return manco umbrella including excluding ' +
    'contract another person grouping multiple abovesubfunds localcode ownscale unscaled investors seller',
);

const DECISIVE_BY_TYPE: Partial<Record<FieldType, Set<string>>> = {
  // The standards' rates are yearly, so a fee "per month" is not theirs.
  decimal: new Set([...DECISIVE, 'partyear']),
  // Countries that didn't issue the table's ISINs are where the funds invest or are sold.
  country: new Set([...DECISIVE, 'region']),
  // A vendor grades risk on a scale of its own.
  integer: new Set([...DECISIVE, 'vendor']),
};

export const decisiveFor = (type: FieldType): Set<string> => DECISIVE_BY_TYPE[type] ?? DECISIVE;

/** Concepts that only the context rules imply, each with the fields that it rules out. It costs the others nothing. */
export const RULES_OUT: Record<string, (field: Field) => boolean> = {
  perfund: ({ level }) => level === 'share_class' || level === 'listing',
  perclass: ({ level }) => level === 'fund',
  perlisting: ({ level }) => level !== 'listing',
  money: ({ unit }) => unit === 'fraction',
};

/** Under a group label with one of these, a currency is the listing's. */
export const VENUES = concepts('listing exchange namedvenue');

/** Concepts under which ISINs are not the row's own. */
export const OTHER_SECURITY = concepts('index benchmark underlying inav master previous another');

/** Concepts under which values say nothing about the share class. */
export const NOT_OF_CLASS = new Set([...OTHER_SECURITY, 'investors', 'perlisting', 'perfund']);
