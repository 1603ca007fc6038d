import { numbersIn } from '@/lib/convert/decide/evidence';
import type { ColumnProfile } from '@/lib/convert/types';
import { ungrouped } from '@/lib/read/parse/number';
import { cellText } from '@/lib/read/source';
import { fieldOf } from '@/lib/standards/fields';
import { type HeaderReading, isJust, mentions } from './header-reading';
import {
  holdsIsins,
  holdsOtherCountries,
  holdsSmallRates,
  holdsWordsOf,
  kindOf,
  shareShaped,
  verdictOn,
} from './value-evidence';
import { FUND_NAME } from './vocabulary/by-values';
import { CATEGORY_NAME, PERSON_NAME } from './vocabulary/kinds-of-names';
import { wordsOf } from './words';

const HALF = 0.5;
const LEAST_ISINS_PER_LABEL = 3;
const HOMES = ['domicile', 'incorporation', 'legal', 'manco', 'umbrella'];
/** Headers that could as well be the share class, the sector or the fund's size. */
const KINDS = ['class', 'category', 'type', 'assets', 'sector', 'region', 'active', 'underlying', 'group'];
/** Roles that a list may fill with a firm or with a person. */
const ROLES = ['manager', 'manco', 'administrator', 'adviser', 'trustee', 'auditor'];
/** Fees for which openfunds has a maximum beside the applied rate. */
const CAPPED_FEES = ['management', 'allin', 'custodian', 'depositary', 'administration', 'distribution'];
const ASSET_CLASS = 'OFST350100';
const DISTRIBUTION_POLICY = 'OFST020400';
const IS_PASSIVE = 'OFST010720';
const PASSIVE = /^(?:pass?i[vfe]|ind[ei][xc])/i;
const LONGER_THAN_ISIN = /^[A-Z]{2}[A-Z\d]{9}\d[\w.:-]+$/;
const PENCE = /^GB[Xp]$/;
/** "Acc" and "Dist" can be all of a class's name. */
const WORD_IN_FULL = /^\p{L}{5,}$/u;
const ONE_WORD = /^\S{3,}$/;

const firstWordsIn = ({ values }: ColumnProfile): string[] =>
  values.map(({ cell }) => wordsOf(cellText(cell))[0] ?? '');

/** Whether the column has the brands that the names of the table's funds begin with. */
function holdsBrands(profile: ColumnProfile, table: ColumnProfile[]): boolean {
  const names = table.filter((other) => other !== profile && shareShaped(other, FUND_NAME) >= HALF);
  const brands = new Set(names.filter(({ values }) => values.length >= profile.values.length).flatMap(firstWordsIn));
  const own = firstWordsIn(profile);
  return own.filter((word) => brands.has(word)).length > own.length * HALF;
}

/** Whether a column of names has people, firms or categories, where its header could mean either. */
function whoIsNamed(profile: ColumnProfile, readings: HeaderReading[], table: ColumnProfile[]): string[] {
  const mostly = (shape: RegExp): boolean => shareShaped(profile, shape) >= HALF;
  if (mentions(readings, ROLES) && mostly(PERSON_NAME) && !holdsBrands(profile, table)) return ['person'];
  if (isJust(readings, ['manager'], ['fund', 'name']) && (mostly(ONE_WORD) || holdsBrands(profile, table)))
    return ['branded'];
  const isGroup = isJust(readings, ['group'], ['fund', 'product', 'name']);
  return isGroup && mostly(CATEGORY_NAME) && !holdsBrands(profile, table) ? ['grouping'] : [];
}

/** Whether a few labels, each naming an asset class, sort many ISINs. A share class's own name is not shared. */
function sortsByAssets(profile: ColumnProfile, table: ColumnProfile[]): boolean {
  const isins = table.find(holdsIsins)?.values.length ?? 0;
  const isFew = profile.values.length * LEAST_ISINS_PER_LABEL <= isins;
  return isFew && verdictOn(profile, fieldOf('openfunds', ASSET_CLASS)) === 'confirm';
}

/** Whether every charge in the column is given as a ceiling: "max. 1.5%". */
function holdsCeilings(profile: ColumnProfile): boolean {
  const charges = numbersIn(profile).filter((number) => Number(ungrouped(number)) !== 0);
  return charges.length > 0 && charges.every(({ bound }) => bound === 'upper');
}

function whatIsSaid(profile: ColumnProfile, readings: HeaderReading[], table: ColumnProfile[]): string[] {
  // A platform's key, such as the ISIN with a currency, gives way to the ISIN itself.
  if (isJust(readings, ['isin'], ['code']) && shareShaped(profile, LONGER_THAN_ISIN) >= HALF && table.some(holdsIsins))
    return ['localcode'];
  if (isJust(readings, ['performance'], ['fee', 'salespay', 'percent']) && holdsSmallRates(profile)) return ['applied'];
  if (isJust(readings, CAPPED_FEES, ['fee', 'annual', 'year', 'percent', 'bank']) && holdsCeilings(profile))
    return ['max'];
  if (isJust(readings, ['distribution', 'dividend', 'accumulation'], ['flag']) && kindOf(profile) === 'yes_no')
    return ['policy'];
  const holdsPolicies = (column: ColumnProfile): boolean => holdsWordsOf(column, DISTRIBUTION_POLICY);
  const isPlainClass = isJust(readings, ['class']) && shareShaped(profile, WORD_IN_FULL) === 1;
  if (isPlainClass && holdsPolicies(profile) && table.filter(holdsPolicies).length === 1)
    return ['distribution', 'policy'];
  if (isJust(readings, KINDS, ['fund', 'product', 'investment', 'primary']) && holdsWordsOf(profile, ASSET_CLASS))
    return ['assetclass'];
  if (isJust(readings, ['class'], ['fund']) && sortsByAssets(profile, table)) return ['assetclass'];
  const isStyle = isJust(readings, ['management', 'method', 'type', 'active'], ['fund', 'index']);
  if (isStyle && shareShaped(profile, PASSIVE) > 0 && holdsWordsOf(profile, IS_PASSIVE)) return ['passive'];
  // A leverage of 1 is none, though a 1 among noughts is a yes.
  const isNumeric = mentions(readings, ['leveraged']) && kindOf(profile) === 'number';
  if (isNumeric && numbersIn(profile).every((number) => Number(ungrouped(number)) !== 0)) return ['multiple'];
  // Only an exchange quotes in pence.
  if (isJust(readings, ['currency'], ['code']) && shareShaped(profile, PENCE) > 0) return ['listing'];
  // A fund is at home where its ISIN was issued; other countries are where it invests.
  const isOpen = readings.length > 0 && !mentions(readings, HOMES) && kindOf(profile) === 'country';
  const isins = isOpen ? table.find(holdsIsins) : undefined;
  return isins && holdsOtherCountries(profile, isins) ? ['region'] : [];
}

/** The concepts that a column's values add to a header that leaves them open. */
export const impliedByValues = (
  profile: ColumnProfile,
  readings: HeaderReading[],
  table: ColumnProfile[],
): string[] => [...whoIsNamed(profile, readings, table), ...whatIsSaid(profile, readings, table)];
