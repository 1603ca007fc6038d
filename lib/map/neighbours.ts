import type { ColumnProfile } from '@/lib/convert/types';
import { cellText } from '@/lib/read/source';
import { isinShaped } from '@/lib/standards/identifiers';
import { PLAIN_NAMES } from '@/lib/standards/standards';
import { type HeaderReading, isJust, mentions, readHeader, withImplied } from './header-reading';
import { impliedByValues } from './implied-by-values';
import { exPostColumns, startsTheFund, supersededIn } from './periods';
import { isOnOwnScale } from './risk-scales';
import { holdsIsins, holdsWordsOf, repetitionOf, shareShaped } from './value-evidence';
import { translationsIn } from './variants';
import { UMBRELLA_NAME } from './vocabulary/kinds-of-names';
import { LEVELS } from './vocabulary/qualifiers';
import { squash } from './words';

/** A column with its header understood in the light of its table. */
export interface ReadColumn {
  profile: ColumnProfile;
  /** None for a column that its official header has settled. */
  readings: HeaderReading[];
  /** Set where the column translates another. */
  language?: string;
  /** How often the column's values repeat, where 1 is as often as the table's ISINs. */
  repetition: number;
  /** An earlier column has the same header. */
  isDuplicate: boolean;
}

/** Values that repeat more than this are not one to a share class. */
export const MOST_REPETITION = 1.15;

/** What the standards keep a date for. */
const DATED = ['fee', 'ter', 'srri'];
const NO_SUBJECT = new Set([...LEVELS, 'name', 'code', 'product', 'percent', 'isin']);
/** With ISINs repeated this often, the rows are listings. */
const LISTINGS_PER_ISIN = 1.2;

/** Beside a column for one of these, a bare "Annual fee" or "Total cost" could be a part of it, or a sum. */
const NAMED_COSTS = ['ongoing', 'management', 'allin', 'transaction', 'contract', 'swap'];
const MOSTLY = 0.5;
const REPLICATION = 'OFST010900';
/** What clients look for. Among these, "Hedging" is one more, and no feature of the share class. */
const OBJECTIVES = ['preservation', 'growth', 'pension', 'objective'];

const isUnnamedCost = (readings: HeaderReading[]): boolean =>
  isJust(readings, ['fee'], ['annual', 'year', 'total', 'rate', 'fund', 'product', 'percent', 'current']);

/** What the column on the left is about, which a bare "Date" or a repeated "Currency" beside it is about too. */
const subjectOf = (left: HeaderReading[]): string[] =>
  [...(left[0]?.values() ?? [])]
    .filter(({ concept, known, origin }) => known && origin === 'header' && !NO_SUBJECT.has(concept))
    .map(({ concept }) => concept);

/** Beside its sub-funds, a "Fund" is their umbrella if there are fewer of it, or if it has an umbrella's legal form. */
const standsAbove = (funds: ColumnProfile, subfunds: ColumnProfile): boolean =>
  !PLAIN_NAMES.includes(funds.column.header) &&
  (funds.values.length < subfunds.values.length || shareShaped(funds, UMBRELLA_NAME) >= MOSTLY);

function rowsPerIsinIn(isins: ColumnProfile | undefined): number {
  return isins ? repetitionOf({ ...isins, values: isins.values.filter(({ cell }) => isinShaped(cellText(cell))) }) : 1;
}

/** Reads a table's headers, and gives those that say too little the meaning that their neighbours imply. */
export function readColumns(columns: ColumnProfile[], isSettled: (index: number) => boolean): ReadColumn[] {
  const translations = translationsIn(columns.map(({ column }) => column.header));
  const headers = columns.map(({ column }, index) =>
    isSettled(index) ? [] : readHeader(column, translations[index]?.header),
  );
  const has = (test: (readings: HeaderReading[]) => boolean): boolean => headers.some(test);
  const says = (subjects: string[], concept: string): boolean =>
    has((readings) => readings.some((reading) => reading.has(concept) && subjects.some((it) => reading.has(it))));

  const rowsPerIsin = rowsPerIsinIn(columns.find(holdsIsins));
  const namesExchange = has((readings) =>
    isJust(readings, ['exchange', 'mic'], ['name', 'code', 'listing', 'primary']),
  );
  const isListings = namesExchange && rowsPerIsin >= LISTINGS_PER_ISIN;
  const hasOwnCurrency = says(['fund', 'base', 'class'], 'currency');
  const hasFundLaunch = says(['fund', 'subfund'], 'launch');
  const hasOneCost =
    headers.filter(isUnnamedCost).length === 1 &&
    !says(NAMED_COSTS, 'fee') &&
    !has((readings) => mentions(readings, ['ter']));
  const namesReplication = has((readings) => mentions(readings, ['replication', 'structure']));
  const subfunds = columns.find((_, index) => isJust(headers[index] ?? [], ['subfund'], ['name']));
  const exPost = exPostColumns(columns, headers);
  const superseded = supersededIn(columns);
  const hasNetTer = says(['net'], 'ter');
  const labels = columns.map(({ column }) => squash(column.headerRows.join() + column.header));
  const isDuplicate = (index: number): boolean => labels.indexOf(labels[index] ?? '') < index;

  function impliedFor(profile: ColumnProfile, readings: HeaderReading[], index: number): string[] {
    const left = headers[index - 1] ?? [];
    if (superseded[index]) return ['previous'];
    // Investors pay the ratio that is net of waivers.
    if (hasNetTer && mentions(readings, ['ter']) && mentions(readings, ['gross'])) return ['another'];
    if (exPost.includes(index)) return ['expost'];
    if (isJust(readings, ['start'], ['date'])) return startsTheFund(index, headers) ? ['onlystart'] : [];
    if (isOnOwnScale(profile, readings, headers)) return ['ownscale'];
    if (isJust(readings, ['date'], ['reference'])) return mentions(left, DATED) ? subjectOf(left) : [];
    if (isDuplicate(index) && isJust(readings, ['currency', 'ticker', 'bloomberg'])) return subjectOf(left);
    if (isJust(readings, ['currency']) && (isListings || (namesExchange && hasOwnCurrency))) return ['listing'];
    if (isJust(readings, ['ticker', 'bloomberg'], ['code']) && namesExchange) return ['listing'];
    if (isJust(readings, ['launch'], ['date']) && hasFundLaunch) return ['class'];
    if (isJust(readings, ['fund'], ['name']) && subfunds && standsAbove(profile, subfunds)) return ['abovesubfunds'];
    if (hasOneCost && isUnnamedCost(readings)) return ['onlycost'];
    if (isJust(readings, ['timezone']) && mentions(left, ['cutoff'])) return ['cutoff'];
    if (isJust(readings, ['method']) && !namesReplication && holdsWordsOf(profile, REPLICATION)) return ['replication'];
    const beside = headers.slice(Math.max(0, index - 2), index + 3).flat();
    if (isJust(readings, ['hedged', 'leveraged']) && mentions(beside, OBJECTIVES)) return ['objective'];
    return [];
  }

  return columns.map((profile, index) => {
    const readings = headers[index] ?? [];
    const repetition = repetitionOf(profile) / rowsPerIsin;
    const language = translations[index]?.language;
    return {
      profile,
      readings: withImplied(readings, [
        ...impliedFor(profile, readings, index),
        ...impliedByValues(profile, readings, columns),
      ]),
      language,
      repetition,
      isDuplicate: isDuplicate(index),
    };
  });
}
