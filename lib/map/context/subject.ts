// What a table's rows are decides what its bare headers mean.
import { oncePer } from '@/lib/convert/once';
import { cellText } from '@/lib/read/source';
import { CATEGORY_NAME, EXCHANGE_NAME, INDEX_PROVIDER_NAME, LIKELY_MIC } from '@/lib/standards/kinds-of-names';
import { kindOf, shareShaped } from '../value-evidence';
import { ORDER_SIDE } from '../vocabulary/by-values';
import { namesCurrency } from '../words';
import { type Column, type HeaderTest, just, says, type Table } from './column';
import { nameColumns } from './levels';
import { titleSays } from './notes';
import { mostly } from './signs';

/** `trades` also covers an investor's holdings. `listings` also covers a broker's range. */
export type Subject = 'share classes' | 'listings' | 'trades';

const LEAST_ISSUERS = 3;
const EXCHANGE_TRADED = /\bET[FCNP]s?\b/i;

const holdsAmounts: HeaderTest = ({ profile }) => kindOf(profile) === 'number' && shareShaped(profile, /%/) === 0;
const isQuantity: HeaderTest = (column) => just('quantity share', 'number holding')(column) && holdsAmounts(column);
const isOrderSide: HeaderTest = (column) =>
  !says('status rating')(column) && shareShaped(column.profile, ORDER_SIDE) >= 0.5;

function isOfTrades({ columns }: Table): boolean {
  const hasMoney = columns.some(
    (column) => (says('price amount value tax')(column) || just('fee')(column)) && holdsAmounts(column),
  );
  const hasQuantity = columns.some(isQuantity) && !columns.some(says('assets outstanding'));
  return hasMoney && (hasQuantity || columns.some(isOrderSide));
}

/** A column of exchanges, by its header or by its values. A "Market" may as well be "Europe". */
export function isExchange(column: Column): boolean {
  if (column.profile.filled === 0) return false;
  if (just('exchange mic', 'name code listing primary trading market reference')(column)) return true;
  const isOpen =
    says('market listing trading exchange')(column) ||
    column.readings.every((reading) => [...reading.values()].every(({ known }) => !known));
  return (
    isOpen &&
    column.readings.length > 0 &&
    !says('ticker code')(column) &&
    (mostly(column, EXCHANGE_NAME) || mostly(column, LIKELY_MIC))
  );
}

/** What only an exchange or a broker has to say of an ETF. */
const isOfVenue: HeaderTest = (column) =>
  says('marketmaker savingsplan')(column) ||
  says('listing trading', 'date day start first time')(column) ||
  says('contract dealing', 'fee')(column) ||
  says('market trading', 'sector')(column) ||
  (just('price', 'current')(column) && holdsAmounts(column));

/** Whether the names begin with several brands. An issuer's own list has one, or begins with the index or the region. */
function hasSeveralIssuers({ profile }: Column): boolean {
  const firstWords = profile.values.map(({ cell }) => cellText(cell).split(' ', 1).join());
  const brands = firstWords.filter(
    (word) => !INDEX_PROVIDER_NAME.test(word) && !CATEGORY_NAME.test(word) && !namesCurrency(word),
  );
  return (
    brands.length >= firstWords.length * 0.8 && new Set(brands.map((word) => word.toLowerCase())).size >= LEAST_ISSUERS
  );
}

function isOfListings(table: Table): boolean {
  const { columns } = table;
  if (columns.some(isExchange)) return true;
  const isExchangeTraded = titleSays(table, 'etf') || holdsEtfs(table);
  const isVenues = columns.some(isOfVenue) || titleSays(table, 'exchange namedvenue listing savingsplan contract');
  const isQuoted =
    columns.some(just('ticker market', 'code name trading')) && nameColumns(table).some(hasSeveralIssuers);
  return isExchangeTraded && (isVenues || isQuoted) && !columns.some(says('nav'));
}

export const subjectOf = oncePer((table: Table): Subject => {
  if (isOfTrades(table)) return 'trades';
  return isOfListings(table) ? 'listings' : 'share classes';
});

export const holdsEtfs = (table: Table): boolean => nameColumns(table).some((names) => mostly(names, EXCHANGE_TRADED));
