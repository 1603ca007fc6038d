import { isAmbiguous, ungrouped } from '@/lib/read/parse/number';
import { cellText } from '@/lib/read/source';
import { oncePer } from '../once';
import {
  type ColumnProfile,
  DECIMAL_MARKS,
  type DecimalMark,
  type Reading,
  type ReadingContext,
  type TableProfile,
} from '../types';
import { numbersIn, onlyOne } from './evidence';

const NAMES: Record<DecimalMark, string> = { '.': 'point', ',': 'comma' };

/** The marks that some text cell can only be read with. A number cell says nothing about how its owner types. */
const marksIn = oncePer((profile: ColumnProfile): DecimalMark[] => {
  const shown = numbersIn(profile).flatMap((number) => {
    if (typeof number.cell !== 'string') return [];
    const possible = DECIMAL_MARKS.filter((mark) => number.under[mark] !== undefined);
    if (possible.length === 1) return possible;
    const isRate = number.unit === 'percent' && isAmbiguous(number);
    return isRate ? possible.filter((mark) => number.under[mark] === ungrouped(number)) : [];
  });
  return [...new Set(shown)];
});

/** Only columns of numbers count: "1.2" may be a version or a chapter in a column of text. */
const marksInTable = oncePer(({ columns }: TableProfile): DecimalMark[] => [
  ...new Set(columns.filter((column) => numbersIn(column).length * 2 > column.values.length).flatMap(marksIn)),
]);

const decided = (decimalMark: DecimalMark, source: string): Reading => ({
  decimalMark,
  guessed: [],
  reason: `${source} a decimal ${NAMES[decimalMark]}.`,
});

/** The mark for cells such as "1,234", which have a reading under each. Other cells are read by their own look. */
export function decideDecimalMark(
  profile: ColumnProfile,
  { official, table, choice, hint }: ReadingContext,
  isAmount = false,
): Reading {
  if (choice?.decimalMark) return decided(choice.decimalMark, 'You chose');
  const own = marksIn(profile);
  const ambiguous = numbersIn(profile)
    .filter(isAmbiguous)
    .map(({ cell }) => cellText(cell));
  if (ambiguous.length === 0) return { decimalMark: onlyOne(own), guessed: [] };
  if (own.length === 1 && own[0]) return decided(own[0], 'Other values in the column have');

  const around = own.length === 0 ? onlyOne(marksInTable(table)) : undefined;
  // The standards write 1.234 with a point. They never write 1,234, and have no need of the zeros in 10.000.
  const looksStandard = official && own.length === 0 && ambiguous.every((text) => /^-?\d+\.\d\d[1-9]$/.test(text));
  if (looksStandard && around !== ',') return { decimalMark: '.', guessed: [] };
  // A minimum of 5.000 is five thousand sooner than five, even beside fees with a decimal point.
  const looksGrouped = isAmount && !official && ambiguous.every((text) => text.includes(`${around}000`));
  if (around && !looksStandard && !looksGrouped) return decided(around, 'Other columns have');
  if (hint?.decimalMark && own.length === 0) return decided(hint.decimalMark, 'The saved mapping has');

  // Three digits behind a lone mark are more often thousands than decimals.
  return { decimalMark: /\d,\d/.test(ambiguous[0] ?? '') ? '.' : ',', guessed: ['decimalMark'] };
}
