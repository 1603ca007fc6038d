import { isoDate } from '@/lib/standards/calendar';
import { fold } from './fold';
import { WORDINGS } from './wording/languages';

export type DateOrder = 'dmy' | 'mdy';

export interface PrintedDate {
  iso: string;
  /** Day and month could be swapped. */
  ambiguous: boolean;
  start: number;
  end: number;
}

const MONTHS = new Map<string, number>();
for (const { locale } of WORDINGS) {
  for (const style of ['long', 'short'] as const) {
    const format = new Intl.DateTimeFormat(locale, { day: 'numeric', month: style, timeZone: 'UTC' });
    for (let month = 1; month <= 12; month++) {
      const name = format.formatToParts(Date.UTC(2001, month - 1, 1)).find((part) => part.type === 'month');
      MONTHS.set(fold(name?.value ?? '').replace('.', ''), month);
    }
  }
}
// Austrian January, and March as German spreadsheets shorten it.
MONTHS.set('janner', 1).set('mrz', 3);

const YEAR = '(?<year>(?:19|20)\\d\\d)';
const DAY = '(?<day>\\d{1,2})(?:\\.?\\s?(?:st|nd|rd|th|er|[°º]))?';
const NUMERIC = `(?<first>\\d{1,2})\\s?(?<mark>[./-])\\s?(?<second>\\d{1,2})\\s?\\k<mark>\\s?${YEAR}`;
const FORMS = [
  NUMERIC,
  `${YEAR}[./-](?<month>\\d\\d)[./-](?<day>\\d\\d)`,
  `${DAY}[\\s./-]{0,2}(?:de\\s|of\\s)?(?<name>[a-z]{3,12})[\\s.,/-]{0,3}(?:del?\\s)?${YEAR}`,
  `(?<name>[a-z]{3,12})\\.?\\s${DAY},?\\s${YEAR}`,
].map((form) => new RegExp(`(?<![a-z\\d])${form}(?!\\d)`, 'g'));

function dateOf(match: RegExpExecArray, order: DateOrder): PrintedDate[] {
  const { year, month, day, name, first, second } = match.groups ?? {};
  const readings = first
    ? [isoDate(Number(year), Number(second), Number(first)), isoDate(Number(year), Number(first), Number(second))]
    : [isoDate(Number(year), name ? (MONTHS.get(name) ?? 0) : Number(month), Number(day))];
  const possible = [...new Set(order === 'mdy' ? readings.reverse() : readings)].filter((iso) => iso !== undefined);
  const [iso] = possible;
  return iso ? [{ iso, ambiguous: possible.length > 1, start: match.index, end: match.index + match[0].length }] : [];
}

/** The full dates in a text, in order of appearance. */
export function datesIn(text: string, order: DateOrder): PrintedDate[] {
  const folded = fold(text);
  const dates = FORMS.flatMap((form) => [...folded.matchAll(form)].flatMap((match) => dateOf(match, order)));
  return dates.sort((a, b) => a.start - b.start);
}

/** The order that the text's own dates prove, unless they prove both or neither. */
export function provenOrder(text: string): DateOrder | undefined {
  const parts = [...fold(text).matchAll(new RegExp(`(?<!\\d)${NUMERIC}`, 'g'))].map((match) => match.groups ?? {});
  const dayFirst = parts.some(({ first, second }) => Number(first) > 12 && Number(second) <= 12);
  const monthFirst = parts.some(({ first, second }) => Number(second) > 12 && Number(first) <= 12);
  if (dayFirst === monthFirst) return undefined;
  return dayFirst ? 'dmy' : 'mdy';
}
