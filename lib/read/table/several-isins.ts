import { unaccented } from '../parse/words';
import { type GridRow, textAt } from './grid';
import type { Heading } from './header-band';
import { hasOfficialCodes } from './header-row';
import * as Words from './isin-words';
import { holdsIsin, isFigure, namesIsin } from './signs';
import { headingsIn, type Placed } from './source-table';
import type { LeftOut } from './taken-back';

// A row may list several share classes: accumulating beside distributing, or the two sides of a merger. Each ISIN column
// then becomes a table of its own, with the columns that are about it.

const SAMPLE_ROWS = 300;
const WORD = /[\p{L}\d]+(?:\.\p{L}\.)?/gu;

const isCode = (word: string): boolean => /^([A-Z]\d?|(?!TER|OCF)[A-Z]{3})$/.test(word);
const isPolicy = (key: string): boolean => key === 'acc' || key === 'dist';

/** Whether the words tell no more than what becomes of income. French classes are C and D, German ones T and A. */
const namesPolicy = (keys: string[]): boolean =>
  keys.every(isPolicy) || ['C,acc', 'D,dist', 'T,acc', 'A,dist'].includes([...new Set(keys)].sort().join());

/** One spelling for a word. Capitals stay where they may name a class or a currency. */
function keyOf(word: string): string {
  const small = unaccented(word).toLowerCase();
  if (Words.ACCUMULATING.test(small)) return 'acc';
  if (Words.DISTRIBUTING.test(small)) return 'dist';
  if (Words.FORMER.test(small)) return 'old';
  if (Words.CURRENT.test(small)) return 'new';
  return isCode(word) && !Words.FILLER.test(small) ? word : small;
}

/** The same word, but for its ending: übertragender, übertragenden. */
const isSameWord = (a: string, b: string): boolean =>
  a === b ||
  (Math.min(a.length, b.length) > 6 &&
    Math.abs(a.length - b.length) < 3 &&
    a.startsWith(b.slice(0, Math.max(a.length, b.length) - 2)));

const keysOf = (heading?: Heading): string[] =>
  (heading?.headerRows.join(' ').match(WORD) ?? []).map(keyOf).filter((key) => !Words.FILLER.test(key));

const hasAny = (keys: string[], wanted: string[]): boolean =>
  keys.some((key) => wanted.some((other) => isSameWord(key, other)));

/** A heading without the words that say whose it is, and without a group label that has them. */
function plainHeading({ header, headerRows }: Heading, isQualifier: (key: string) => boolean): Heading {
  const plain = (text: string): string =>
    text
      .replace(WORD, (word) => (isQualifier(keyOf(word)) ? '' : word))
      .replace(/\(\W*\)|^[\s_:.-]+|[\s_:.-]+$/g, '')
      .replace(/\s+/g, ' ')
      .trim();
  // Under a group label, "Class A" is all qualifier.
  if (
    headerRows.length > 1 &&
    plain(header) !== header &&
    keysOf({ header, headerRows: [plain(header)] }).length === 0
  ) {
    const groups = headerRows.filter((text) => text !== header);
    return { header: groups.at(-1) ?? '', headerRows: groups };
  }
  const rows = headerRows.flatMap((text) => (text === header || plain(text) === text ? plain(text) || [] : []));
  return { header: plain(header) || (rows.at(-1) ?? ''), headerRows: rows };
}

/** The distribution policy that each of these headings of ISINs states, if one does. */
function policiesIn(headings: (Heading | undefined)[]): Placed['stated'][] {
  const words = headings.flatMap((heading) => heading?.headerRows.join(' ').match(WORD) ?? []);
  const areStated = words.some((word) => isPolicy(keyOf(word)) && !Words.NOT_ONLY_POLICY.test(word.toLowerCase()));
  return headings.map((heading) => {
    const [policy, other] = new Set(keysOf(heading).filter(isPolicy));
    if (!areStated || !policy || other) return undefined;
    return { header: 'Distribution policy', value: policy === 'acc' ? 'accumulating' : 'distributing' };
  });
}

const holdsPolicies = (rows: GridRow[], column: number): boolean => {
  const texts = rows.map((row) => textAt(row, column)).filter(Boolean);
  return texts.length > 0 && texts.every((text) => isPolicy(keyOf(text.replace(/\.$/, ''))));
};

/** An ISIN or an attempt at one, and not a word for "none". */
const hasIsinAt = (row: GridRow, column: number): boolean => /\d/.test(textAt(row, column));

/** The columns that hold ISINs, but for one that only repeats an earlier column's. */
function isinColumnsIn(rows: GridRow[], width: number): number[] {
  const found: number[] = [];
  for (let column = 0; column < width; column++) {
    const filled = rows.filter((row) => hasIsinAt(row, column));
    const isins = filled.filter((row) => holdsIsin(textAt(row, column)));
    const repeats = (other: number): boolean => isins.every((row) => textAt(row, other) === textAt(row, column));
    if (isins.length * 2 > filled.length && !found.some(repeats)) found.push(column);
  }
  return found;
}

/** For each column, which of the ISINs it is about: by a word that they share, or as the nth column with its label. */
function ownersOf(headings: Heading[], plain: Heading[], qualifiers: string[][]): (number | undefined)[] {
  const labels = plain.map(
    ({ header }) => keysOf({ header, headerRows: [header] }).join() || (namesIsin(header) ? 'isin' : header && 'fund'),
  );
  return headings.map((heading, column) => {
    const named = qualifiers.flatMap((words, owner) => (hasAny(keysOf(heading), words) ? owner : []));
    if (named.length === 1) return named[0];
    const alike = labels.flatMap((label, other) => (label && label === labels[column] ? other : []));
    return alike.length === qualifiers.length ? alike.indexOf(column) : undefined;
  });
}

/** After a second column that is called just "ISIN", a column could be about either. */
function endingAt(last: number, placed: Placed, headings: Heading[]): Placed {
  const unassigned = headings.flatMap(({ header }, place): LeftOut | [] =>
    header && place > last ? { place, cause: 'unassignedColumn', label: header } : [],
  );
  if (unassigned.length === 0) return placed;
  return { ...placed, headings: headings.slice(0, last + 1), leftOut: [...placed.leftOut, ...unassigned] };
}

/** The table of each ISIN column, or the table as it is if its further ISINs are only referred to. */
export function splitByIsin(placed: Placed): Placed[] {
  const { grid, block } = placed;
  if (!block.band || hasOfficialCodes(block.band.main)) return [placed];
  const headings = headingsIn(placed);
  const sample = block.rows.slice(0, SAMPLE_ROWS).map((index) => grid.row(index));
  const isReference = (column: number): boolean => keysOf(headings[column]).some((key) => Words.REFERENCE.test(key));
  const allIsinColumns = isinColumnsIn(sample, headings.length);
  const isinColumns = allIsinColumns.filter((column) => !isReference(column));
  if (isinColumns.length < 2) return [placed];

  const keys = isinColumns.map((column) => keysOf(headings[column]));
  const qualifiers = keys.map((own) => own.filter((key) => !keys.every((other) => hasAny(other, [key]))));
  const all = qualifiers.flat();
  const isSide = (key: string): boolean => Words.MERGER_SIDE.test(key);
  const plain = headings.map((heading) => plainHeading(heading, (key) => isSide(key) || hasAny([key], all)));
  const owners = ownersOf(headings, plain, qualifiers);
  const areClasses = all.length > 0 && all.every((key) => isPolicy(key) || isCode(key) || Words.CLASS_KIND.test(key));
  const hasOwnColumns = (owner: number): boolean =>
    owners.some((own, column) => own === owner && !isinColumns.includes(column));
  const unqualified = qualifiers.flatMap((words, owner) => (words.length === 0 ? owner : []));
  const isMerger = all.some(isSide) || (all.includes('old') && unqualified.length === 0);
  const areBlocks = isinColumns.every((_, owner) => hasOwnColumns(owner)) && !(all.includes('old') && !isMerger);
  if (!areClasses && !isMerger && !areBlocks) {
    const [, second = 0] = isinColumns;
    return [all.length > 0 || isReference(second - 1) ? placed : endingAt(second, placed, headings)];
  }

  /** Whether a column that names none of the ISINs is about this one. */
  const falls = (column: number, owner: number): boolean => {
    if (!areClasses)
      return unqualified.length === 1
        ? unqualified[0] === owner
        : !hasOwnColumns(1 - owner) && hasAny(['new'], qualifiers[owner] ?? []);
    const label = unaccented(headings[column]?.headerRows.join(' ') ?? '').toLowerCase();
    if (Words.OF_ONE_CLASS.test(label)) return unqualified.length === 1 && unqualified[0] === owner;
    // Accumulating and distributing twins have the same terms. Other classes differ in fees, currency or hedging.
    const differs = sample.some(
      (row) => isFigure(row.cells[column] ?? '') || /^(\p{L}{1,3}|nein|true|false)$/iu.test(textAt(row, column)),
    );
    return qualifiers.every(namesPolicy) || !differs || (unqualified.length === 1 && unqualified[0] === owner);
  };
  const policies = policiesIn(isinColumns.map((column) => headings[column]));
  const parts = isinColumns.map((isinColumn, owner): Placed => {
    const isOwn = (column: number): boolean =>
      isinColumns.includes(column)
        ? column === isinColumn
        : (owners[column] ?? (falls(column, owner) ? owner : -1)) === owner;
    const own = plain.map((heading, column) =>
      !isOwn(column) ? undefined : owners[column] === undefined ? headings[column] : heading,
    );
    if (!namesIsin(own[isinColumn]?.header ?? '')) own[isinColumn] = { header: 'ISIN', headerRows: ['ISIN'] };
    // A row without any ISIN is reported once.
    const rows = block.rows.filter((index) => {
      const row = grid.row(index);
      return hasIsinAt(row, isinColumn) || (owner === 0 && !isinColumns.some((column) => hasIsinAt(row, column)));
    });
    const stated = own.some((heading, column) => heading && holdsPolicies(sample, column))
      ? undefined
      : policies[owner];
    return { ...placed, block: { ...block, isinColumn, rows }, headings: own, stated };
  });
  const unassigned = headings.flatMap(({ header }, place): LeftOut | [] =>
    header && !parts.some((part) => part.headings?.[place]) ? { place, cause: 'unassignedColumn', label: header } : [],
  );
  return parts.map((part) => ({ ...part, leftOut: [...part.leftOut, ...unassigned] }));
}
