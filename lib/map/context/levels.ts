// A column's values must vary at the level of its field: a fund's facts are the same for all of its share classes,
// and a share class's facts are the same for all of its listings.
import { oncePer } from '@/lib/convert/once';
import type { ColumnProfile } from '@/lib/convert/types';
import { placeholderKind } from '@/lib/read/parse/placeholder';
import { cellText } from '@/lib/read/source';
import { CLASS_SUFFIX } from '@/lib/standards/kinds-of-names';
import { mentions } from '../header-reading';
import { kindOf, shareShaped } from '../value-evidence';
import { ANY_NAME, FUND_NAME } from '../vocabulary/by-values';
import { OTHER_SECURITY } from '../vocabulary/qualifiers';
import { currenciesIn, squash, wordsOf } from '../words';
import { type Column, just, type Table } from './column';

/** One typing error in a long list doesn't change whose fact a column is. */
const LEAST_VARYING = 0.1;
const LONGEST_NAME = 200;
const MOSTLY = 0.6;
const LEAST_DISAGREEING = 0.4;

const isFundName = just('fund subfund', 'name legal full description');
const isFundKey = just('fund subfund', 'name legal full description code number lei');
const isClassName = just('class share name product etf description', 'full legal');

/** The column's first cells, row by row. Blank where there is no value. */
const textsOf = oncePer(({ firstCells = [] }: ColumnProfile): string[] =>
  firstCells
    .map((cell) => cellText(cell).trim().slice(0, LONGEST_NAME))
    .map((text) => (placeholderKind(text) ? '' : text)),
);

/** The columns that name the fund or the share class in full: by their headers, else the first that looks like it. */
export const nameColumns = oncePer(({ columns }: Table): Column[] => {
  const own = columns.filter(
    ({ profile, readings }) =>
      readings.length > 0 && !mentions(readings, OTHER_SECURITY) && kindOf(profile) === 'words',
  );
  const headed = own.filter(
    (column) => (isFundName(column) || isClassName(column)) && shareShaped(column.profile, ANY_NAME) >= MOSTLY,
  );
  return headed.length > 0
    ? headed
    : own.filter(({ profile }) => shareShaped(profile, FUND_NAME) >= MOSTLY).slice(0, 1);
});

/** Each row's fund, by the column that tells the most funds apart. A name counts without what it says of the class. */
const fundsIn = oncePer((table: Table): string[] => {
  const funds = table.columns.filter(
    (column) => column.profile.filled > 0 && column.profile !== table.isins && isFundKey(column),
  );
  const keys = (columns: Column[]): string[][] =>
    columns.map(({ profile }) => textsOf(profile).map((name) => squash(name.replace(CLASS_SUFFIX, ''))));
  const grouping = [keys(funds), keys(nameColumns(table))].map(
    (all) => all.toSorted((a, b) => new Set(b).size - new Set(a).size)[0] ?? [],
  );
  return grouping.find((rows) => new Set(rows).size < rows.length) ?? [];
});

/** Whether rows with the same key have different values. */
function variesWithin(keys: string[], values: string[]): boolean {
  const groups = new Map<string, string[]>();
  keys.forEach((key, row) => {
    const value = values[row];
    if (key && value) groups.set(key, [...(groups.get(key) ?? []), value.toLowerCase()]);
  });
  const several = [...groups.values()].filter((group) => group.length > 1);
  return several.filter((group) => new Set(group).size > 1).length > several.length * LEAST_VARYING;
}

export const variesWithinIsin = ({ profile }: Column, { isins }: Table): boolean =>
  isins !== undefined && variesWithin(textsOf(isins), textsOf(profile));

export const variesWithinFund = ({ profile }: Column, table: Table): boolean =>
  variesWithin(fundsIn(table), textsOf(profile));

/** Whether one column's names are the other's with more added, or one brand's names that the other only groups. */
function addsTo(longer: Column, shorter: Column): boolean {
  const [own, other] = [textsOf(longer.profile), textsOf(shorter.profile)];
  const pairs = own.map((name, row) => [name, other[row] ?? ''] as const).filter(([a, b]) => a && b);
  const share = (test: (a: string, b: string) => boolean): number =>
    pairs.filter(([a, b]) => test(a, b)).length / Math.max(1, pairs.length);
  const isAdded =
    share((a, b) => squash(a).startsWith(squash(b)) && CLASS_SUFFIX.test(a) && a.length > b.length) >= MOSTLY;
  const isGrouped =
    share((a, b) => wordsOf(a)[0] === wordsOf(b)[0] && CLASS_SUFFIX.test(a) && !CLASS_SUFFIX.test(b)) >= MOSTLY;
  return isAdded || (isGrouped && variesWithin(other, own) && !variesWithin(own, other));
}

/** The "fund" column that has the classes' names, and the "class" column that has the funds'. Empty if all is in order. */
export const swappedNames = oncePer((table: Table): Column[] => {
  const [fund, shareClass] = [isFundName, just('class share', 'name full legal')].map((test) =>
    nameColumns(table).find(test),
  );
  return fund && shareClass && addsTo(fund, shareClass) ? [fund, shareClass] : [];
});

/** For the rows whose name ends with a currency, as "World UCITS ETF USD Acc" does: that one, and the column's. */
function besideNamedCurrencies({ profile }: Column, table: Table): (readonly [string, string])[] {
  const own = textsOf(profile).map((text) => currenciesIn(text)[0]);
  const pairs = nameColumns(table).map((names) =>
    textsOf(names.profile).flatMap((name, row) => {
      const [named, given] = [currenciesIn(CLASS_SUFFIX.exec(name)?.[0] ?? '').at(-1), own[row]];
      return named && given ? [[named, given] as const] : [];
    }),
  );
  return pairs.toSorted((a, b) => b.length - a.length)[0] ?? [];
}

/** Whether the classes' names often state another currency than the column. */
export function differsFromNames(column: Column, table: Table): boolean {
  const pairs = besideNamedCurrencies(column, table);
  const differing = pairs.filter(([named, given]) => named !== given).length;
  const isUniform = column.profile.values.length === 1;
  return differing > 0 && differing >= pairs.length * (isUniform ? LEAST_VARYING : LEAST_DISAGREEING);
}

/** Whether the column follows the classes' names through several currencies, in most rows and without exception. */
export function followsNames(column: Column, table: Table): boolean {
  const pairs = besideNamedCurrencies(column, table);
  return (
    pairs.length >= textsOf(column.profile).length * MOSTLY &&
    pairs.every(([named, given]) => named === given) &&
    new Set(pairs.flat()).size > 1
  );
}
