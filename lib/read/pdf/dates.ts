import { type DateOrder, dependsOnOrder, parseDate, type WrittenDate } from '../parse/date';
import { fold } from './fold';
import type { Passage } from './prose';

interface PrintedDate extends Passage {
  /** As in ISO 8601. */
  value: string;
  /** Day and month could be swapped. */
  ambiguous: boolean;
}

const YEAR = '(?:19|20)\\d\\d';
const DAY = '\\d{1,2}(?:\\.?\\s?(?:st|nd|rd|th|er|[°º]))?';
/** What a date looks like inside a sentence. */
const SHAPES = [
  `\\d{1,2}\\s?([./-])\\s?\\d{1,2}\\s?\\1\\s?${YEAR}`,
  `${YEAR}[./-]\\d\\d[./-]\\d\\d`,
  `${DAY}[\\s./-]{0,2}(?:de\\s|of\\s)?[a-z]{3,12}[\\s.,/-]{0,3}(?:del?\\s)?${YEAR}`,
  `[a-z]{3,12}\\.?\\s${DAY},?\\s${YEAR}`,
].map((shape) => new RegExp(`(?<![a-z\\d])${shape}(?!\\d)`, 'g'));

function writtenDates(text: string): (WrittenDate & Passage)[] {
  const folded = fold(text);
  return SHAPES.flatMap((shape) => [...folded.matchAll(shape)])
    .flatMap(({ 0: printed, index }) => {
      const date = parseDate(printed.replace('º', ''));
      return date ? [{ ...date, start: index, end: index + printed.length }] : [];
    })
    .sort((a, b) => a.start - b.start);
}

/** The full dates in a text, in order of appearance. */
export const datesIn = (text: string, order: DateOrder): PrintedDate[] =>
  writtenDates(text).flatMap((date) => {
    const value = date.under[order] ?? date.under.dmy ?? date.under.mdy;
    return value ? [{ value, ambiguous: dependsOnOrder(date), start: date.start, end: date.end }] : [];
  });

/** The order that the text's own dates prove, unless they prove both or neither. */
export function provenOrder(text: string): DateOrder | undefined {
  const dates = writtenDates(text).map(({ under }) => under);
  const [dayFirst, monthFirst] = [dates.some(({ dmy, mdy }) => dmy && !mdy), dates.some(({ dmy, mdy }) => mdy && !dmy)];
  if (dayFirst === monthFirst) return undefined;
  return dayFirst ? 'dmy' : 'mdy';
}
