import { filledCount, firstFilled, type GridRow, textAt } from './grid';
import { isTotalOrNote, shapeOf, wordCount } from './signs';

export const LONGEST_NAME = 12;
const RANGE_OR_FIRM = /\b(funds|etfs|range|sicav|icav|plc|ltd|limited|gmbh|management)\b|[.:]$/i;
const SHARE_CLASS_ENDING = /\s\(?([A-Z]\d?|EUR|USD|GBP|CHF|[Aa]cc|[Dd]ist?|[Ii]nc)\)?$/;

const opening = (name: string, words: number): string => name.toLowerCase().split(/\s+/, words).join(' ');

/**
 * Whether a row of one cell names a fund, and is no caption: it carries the brand of the fund above it, and is not
 * the name that the share classes below it go on with.
 */
export function isLoneFundName(row: GridRow, above: GridRow, below?: GridRow): boolean {
  if (filledCount(row) !== 1 || isTotalOrNote(row)) return false;
  const column = firstFilled(row);
  const name = textAt(row, column);
  const next = below ? textAt(below, column) : '';
  if (shapeOf(name) !== 'text' || wordCount(name) < 2 || wordCount(name) > LONGEST_NAME) return false;
  if (opening(name, 1) !== opening(textAt(above, column), 1) || next.startsWith(name)) return false;
  return SHARE_CLASS_ENDING.test(name) || (!RANGE_OR_FIRM.test(name) && opening(name, 2) !== opening(next, 2));
}
