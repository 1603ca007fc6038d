// A hidden column may be the old version of a visible one whose header uses another word, and so has another field.
import { placeholderKind } from '@/lib/read/parse/placeholder';
import { cellText } from '@/lib/read/source';
import { kindOf } from '../value-evidence';
import { type Column, type HeaderTest, just, says, type Table } from './column';

/** Each test covers headers that people use for one another. */
const NEAR_SYNONYMS: HeaderTest[] = [
  (column) => says('ter ongoing')(column) || just('fee', 'total annual year')(column),
  says('management', 'fee'),
  says('entry subscription', 'fee'),
  says('exit redemption', 'fee'),
  says('launch'),
];

/** What makes another fact of it, if only one of two headers says it. */
const DISTINCTIONS = 'flag max min expost performance transaction management distribution gross index benchmark listing'
  .split(' ')
  .map((concept) => says(concept));
const isOfLevel = says('fund subfund class share');

/** The same for 1,50% and 0.015, as two columns may differ in their scale. */
const digitsIn = ({ profile: { firstCells = [] } }: Column): (string | undefined)[] =>
  firstCells
    .map(cellText)
    .map((text) =>
      text === '' || placeholderKind(text) ? undefined : text.replace(/\D/g, '').replace(/^0+|0+$/g, ''),
    );

function disagree(a: Column, b: Column): boolean {
  const others = digitsIn(b);
  return digitsIn(a).some((digits, row) => digits !== undefined && (others[row] ?? digits) !== digits);
}

const nameOneFact = (a: Column, b: Column): boolean =>
  NEAR_SYNONYMS.some((names) => names(a) && names(b)) &&
  DISTINCTIONS.every((states) => states(a) === states(b)) &&
  kindOf(a.profile) === kindOf(b.profile) &&
  !(isOfLevel(a) && isOfLevel(b) && says('class share')(a) !== says('class share')(b));

export const isReplaced = (column: Column, { columns }: Table): boolean =>
  column.profile.column.hidden === true &&
  columns.some((other) => !other.profile.column.hidden && nameOneFact(column, other) && disagree(column, other));
