import { daysIn, isoDate } from '@/lib/standards/calendar';
import type { Cell } from '../source';
import { type Clock, offsetOf, parseClock, SECONDS_A_DAY } from './clock';
import { DATE_FILLERS, MONTH_END_WORDS, MONTH_NAMES, WEEKDAY_NAMES } from './vocabulary/calendar';
import { foldWords, indexPhrases, pairsOf, phrasesIn, phrasesOf } from './words';

export type DateOrder = 'dmy' | 'mdy';

/** A date as a cell has it, before the column's order of day and month is known. */
export interface WrittenDate {
  /** `YYYY-MM-DD` under each order that gives a real day. Empty for a day that does not exist, such as 30 February. */
  under: Partial<Record<DateOrder, string>>;
  /** The character between the numbers, where day and month are both numbers and precede the year. */
  separator?: string;
  clock?: Clock;
  serial?: boolean;
}

/** Two-digit years below the pivot are 20xx. It is fixed, so that a file reads the same in any year. */
const USUAL_PIVOT = 50;
const LEAP_YEAR = 2000;
const LONGEST = 64;
const LAST_SERIAL = 109_574;
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);

const YEAR_FIRST = /^(\d{4})([-/. ])(\d\d?)\2(\d\d?)(?:[.Z]|\+\d\d:\d\d)?$/;
const YEAR_LAST = /^(\d\d?) ?([-/. ]) ?(\d\d?) ?[-/. ] ?(\d{4}|\d\d)$/;
const WITH_CLOCK =
  /^(.{6,}?)(?:T|,? (?:at |um |à |- )?|_)(\d\d?(?::|h(?=\d))\d\d.*|(?<=\d{4}[ T]|-\d\d[ T])\d\d\.\d\d(?:\.\d\d)?)$/;
const COMPACT_STAMP = /^(\d{8})[T _-]?(\d\d)(\d\d)(\d\d)?(Z?)$/;
/** From 1982 on. A smaller number could be a compact stamp that begins with its day. */
const MILLISECONDS = /^(?:[4-9]\d{11}|[12]\d{12})(?:\.0)?$/;

const DATE_WORDS = indexPhrases<number | 'filler'>([
  ...MONTH_NAMES.flatMap((names, at) => phrasesOf(names).map((name) => [name, at + 1] as const)),
  ...pairsOf({ filler: [DATE_FILLERS, MONTH_END_WORDS, ...Object.values(WEEKDAY_NAMES)].join() }),
]);

const certain = (date: string | undefined): WrittenDate => ({ under: { dmy: date, mdy: date } });

const eitherOrder = (year: number, first: number, second: number, separator: string): WrittenDate => ({
  under: { dmy: isoDate(year, second, first), mdy: isoDate(year, first, second) },
  separator,
});

const fullYear = (year: string, pivot: number): number =>
  year.length === 4 ? Number(year) : Number(year) + (Number(year) < pivot ? 2000 : 1900);

function fromSerial(serial: number): WrittenDate | undefined {
  if (!(serial >= 0 && serial <= LAST_SERIAL)) return undefined;
  const seconds = Math.round(serial * SECONDS_A_DAY);
  const date = new Date(EXCEL_EPOCH + seconds * 1000).toISOString().slice(0, 10);
  return { ...certain(date), clock: { seconds: seconds % SECONDS_A_DAY }, serial: true };
}

/** Programs write a moment as the milliseconds since 1970. Those of a day are whole minutes, which few other numbers are. */
function fromMilliseconds(count: number): WrittenDate | undefined {
  if (count % 60_000 !== 0) return undefined;
  const clock = { seconds: (count / 1000) % SECONDS_A_DAY, offset: 0 };
  return { ...certain(new Date(count).toISOString().slice(0, 10)), clock };
}

function fromEightDigits(text: string): WrittenDate | undefined {
  const part = (from: number, to: number): number => Number(text.slice(from, to));
  const yearFirst = /^(?:1[89]|2[01]|99)/.test(text) ? isoDate(part(0, 4), part(4, 6), part(6, 8)) : undefined;
  if (yearFirst) return certain(yearFirst);
  return /^\d{4}(?:19|20)/.test(text) ? eitherOrder(part(4, 8), part(0, 2), part(2, 4), '') : undefined;
}

/** The one month that the words name, and the numbers around it. */
function namedMonth(text: string): { month: number; numbers: string[] } | undefined {
  const { meanings, rest } = phrasesIn(foldWords(text.replace(/\d+/g, ' $& ')), DATE_WORDS);
  const [month, other] = [...meanings].filter((meaning) => typeof meaning === 'number');
  if (!month || other || !rest.every((word) => /^(?:\d\d?|\d{4})$/.test(word))) return undefined;
  return { month, numbers: rest };
}

function fromWords(text: string, pivot: number): WrittenDate | undefined {
  const named = namedMonth(text);
  const [first, second] = named?.numbers ?? [];
  if (!named || !first || !second || named.numbers.length > 2) return undefined;
  const [day, year] = first.length === 4 ? [second, first] : [first, second];
  return year.length < 2 ? undefined : certain(isoDate(fullYear(year, pivot), named.month, Number(day)));
}

function parseDay(text: string, pivot: number): WrittenDate | undefined {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return certain(isoDate(Number(iso[1]), Number(iso[3]), Number(iso[4])));
  const [, first, separator, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year && separator) return eitherOrder(fullYear(year, pivot), Number(first), Number(second), separator);
  // A program that held the column as floating-point numbers writes 20150316.0.
  if (/^\d{8}(?:[.,]0+)?$/.test(text)) return fromEightDigits(text.slice(0, 8));
  if (/^(?:\d{5}(?:[.,]\d+)?|0)$/.test(text)) return fromSerial(Number(text.replace(',', '.')));
  return /\d/.test(text) ? fromWords(text, pivot) : undefined;
}

function parseText(text: string, pivot: number): WrittenDate | undefined {
  if (text.length > LONGEST) return undefined;
  if (MILLISECONDS.test(text)) return fromMilliseconds(Number(text));
  const even = text
    .replace(/\s+/g, ' ')
    .replace(/[‐-―−]/g, '-')
    .replace(
      COMPACT_STAMP,
      (_, day, hour, minute, second, zone) => `${day} ${hour}:${minute}:${second ?? '00'}${zone}`,
    );
  const [, dayText, clockText] = WITH_CLOCK.exec(even) ?? [];
  if (!dayText || !clockText) return parseDay(even, pivot);

  const day = parseDay(dayText, pivot);
  const clock = parseClock(clockText);
  const offset = clock?.rest ? offsetOf(clock.rest) : undefined;
  if (!day || !clock || (clock.rest && offset === undefined)) return undefined;
  return { ...day, clock: { seconds: clock.seconds, offset } };
}

export function parseDate(cell: Cell, pivot = USUAL_PIVOT): WrittenDate | undefined {
  if (typeof cell === 'string') return parseText(cell, pivot);
  if (cell.kind !== 'number') return parseText(cell.text, pivot);
  // A year alone is no serial; a number cell has lost the leading zero of 01032020.
  if (cell.percent || /^(?:19|20)\d\d$/.test(cell.text)) return undefined;
  if (/^\d{7}$/.test(cell.text)) return fromEightDigits(`0${cell.text}`);
  return fromSerial(Number(cell.text) + (cell.epochShift ?? 0)) ?? parseText(cell.text, pivot);
}

/** A day of the year, such as a fiscal year end, as a date in a leap year. A full date gives its own year. */
export function parseMonthDay(cell: Cell): WrittenDate | undefined {
  if (typeof cell !== 'string')
    return cell.kind === 'number' && Number(cell.text) < 10_000 ? undefined : parseDate(cell);
  const [, month, day] = /^(?:--)?(\d\d)-(\d\d)$/.exec(cell) ?? [];
  const standard = isoDate(LEAP_YEAR, Number(month), Number(day));
  if (standard) return certain(standard);

  const [, first, separator, second] = /^(\d\d?) ?([-/.]) ?(\d\d?)\.?$/.exec(cell) ?? [];
  if (separator) return eitherOrder(LEAP_YEAR, Number(first), Number(second), separator);
  const named = cell.length > LONGEST ? undefined : namedMonth(cell);
  if (named?.numbers.length === 1) return certain(isoDate(LEAP_YEAR, named.month, Number(named.numbers[0])));
  // A year that ends in a month ends on its last day; February's is taken from a common year.
  if (named?.numbers.length === 0) return certain(isoDate(LEAP_YEAR, named.month, daysIn(LEAP_YEAR + 1, named.month)));
  return parseDate(cell);
}

/** A date of three two-digit numbers, turned round: 15-03-16 gives 16-03-15. */
export function withYearLast(cell: Cell): string | undefined {
  const [, year, , month, day] = (typeof cell === 'string' && /^(\d\d)([-/.])(\d\d)\2(\d\d)$/.exec(cell)) || [];
  return year && `${day}-${month}-${year}`;
}

export const dependsOnOrder = ({ under }: WrittenDate): boolean =>
  under.dmy !== undefined && under.mdy !== undefined && under.dmy !== under.mdy;

/** A date cell's text with day and month exchanged, if that is another real day. */
export function swappedDate(text: string): string | undefined {
  const [year = 0, month = 0, day = 0] = text.slice(0, 10).split('-').map(Number);
  const swapped = month === day ? undefined : isoDate(year, day, month);
  return swapped && swapped + text.slice(10);
}

/** Midnight in Europe, in summer or winter, as seconds of the day in UTC. */
const MIDNIGHTS = [21, 22, 23].map((hour) => hour * 3600);

export const isMidnightInUtc = ({ clock }: WrittenDate): boolean =>
  clock !== undefined && !clock.offset && MIDNIGHTS.includes(clock.seconds);

export const dayAfter = (date: string): string =>
  new Date(Date.parse(`${date}T00:00:00Z`) + SECONDS_A_DAY * 1000).toISOString().slice(0, 10);

/** "3 April 2020" for 2020-04-03, and "3 April" for 04-03. A time stays behind it. */
export function spokenDate(value: string): string {
  return value.replace(/^(?:(\d{4})-)?(\d\d)-(\d\d)/, (_, year, month, day) =>
    [Number(day), MONTH_NAMES[Number(month) - 1]?.split(',')[0], year].filter(Boolean).join(' '),
  );
}
