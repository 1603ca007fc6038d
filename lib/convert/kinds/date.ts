import {
  dayAfter,
  dependsOnOrder,
  isMidnightInUtc,
  parseDate,
  parseMonthDay,
  spokenDate,
  swappedDate,
  type WrittenDate,
  withYearLast,
} from '@/lib/read/parse/date';
import { type Cell, cellText } from '@/lib/read/source';
import { daysIn, isoDate } from '@/lib/standards/calendar';
import type { Field } from '@/lib/standards/types';
import { held, invalid, ok, quote, tidied } from '../outcome';
import { dateDoubter, isEndDate, valueRulesOf } from '../plausible';
import type { CellConverter, Converted, Reading } from '../types';

const ISO_DATE = /^\d{4}-\d\d-\d\d$/;
/** A maturity in "60" is in 2060. */
const END_DATE_PIVOT = 90;
const COMMON_YEAR = 2001;

const isStandardDate = (text: string): boolean =>
  ISO_DATE.test(text) &&
  isoDate(Number(text.slice(0, 4)), Number(text.slice(5, 7)), Number(text.slice(8))) !== undefined;

/** A date cell whose format leaves out the day, such as Mar-15. */
export const showsNoDay = (cell: Cell): boolean =>
  typeof cell !== 'string' && cell.kind === 'date' && cell.shown !== undefined;

/** FinDatEx wants UTC to the second; openfunds wants the local time to the minute. */
function timestamp(field: Field, date: string, { clock }: WrittenDate): string {
  const isLocal = valueRulesOf(field).hasLocalStamps;
  const seconds = (clock?.seconds ?? 0) - (isLocal ? 0 : (clock?.offset ?? 0) * 60);
  const moment = new Date(Date.parse(`${date}T00:00:00Z`) + seconds * 1000).toISOString();
  return moment.slice(0, isLocal ? 16 : 19).replace('T', ' ');
}

function inFieldForm(field: Field, date: string, written: WrittenDate): string {
  if (field.type === 'datetime') return timestamp(field, date, written);
  return field.type === 'month_day' ? date.slice(5) : date;
}

/** A year that ends in "Dec-25" ends on the 31st, not on the 1st that the spreadsheet supplied. */
function endOfMonth(cell: Cell): Converted {
  const month = cellText(cell).slice(5, 7);
  return ok(`${month}-${daysIn(COMMON_YEAR, Number(month))}`, 'month to its last day');
}

/** Dates, timestamps and days of the year. */
export function dateConverter(field: Field, reading: Reading): CellConverter {
  const isMonthDay = field.type === 'month_day';
  const doubt = isMonthDay || reading.confirmed ? () => undefined : dateDoubter(field);
  const pivot = isEndDate(field) ? END_DATE_PIVOT : undefined;
  const order = reading.dateOrder === 'mdy' ? 'mdy' : 'dmy';
  const otherOrder = order === 'dmy' ? 'mdy' : 'dmy';
  const orderIsGuessed = reading.guessed.includes('dateOrder');
  const yearFirst = reading.dateOrder === 'ymd' ? 'stated' : !reading.dateOrder && reading.yearFirst;
  const isPlainDate = !isMonthDay && field.type !== 'datetime';
  const dropsZone = field.type === 'datetime' && valueRulesOf(field).hasLocalStamps && !reading.confirmed;

  function heldForOrder(cell: Cell, value: string, written: WrittenDate): Converted | undefined {
    if (orderIsGuessed && dependsOnOrder(written)) {
      const other = spokenDate(inFieldForm(field, written.under[otherOrder] ?? '', written));
      const message = `${quote(cell)} can be ${spokenDate(value)} or ${other}, and the column does not settle whether the day or the month comes first.`;
      return held(value, 'held.date_order', message, 'date format');
    }
    const swapped = reading.swappedDates && typeof cell !== 'string' && cell.kind === 'date' && swappedDate(cell.text);
    if (!swapped) return undefined;
    const message = `${quote(cell)} may be ${spokenDate(swapped)}: the spreadsheet seems to have exchanged day and month wherever it could.`;
    return held(value, 'held.date_order', message);
  }

  function heldForZone(cell: Cell, value: string, written: WrittenDate): Converted | undefined {
    if (dropsZone && written.clock?.offset !== undefined) {
      const message = `${quote(cell)} names a time zone, but this field takes the fund's local time without one.`;
      return held(value, 'held.time_zone', message, 'date format');
    }
    if (!reading.shiftedToUtc || !isMidnightInUtc(written)) return undefined;
    const message = `${quote(cell)} may be ${spokenDate(dayAfter(value))}: every time in the column is a European midnight in UTC.`;
    return held(value, 'held.time_zone', message, 'date format');
  }

  return (cell) => {
    if (isPlainDate && typeof cell === 'string' && isStandardDate(cell) && !doubt(cell)) return ok(cell);

    const lacksDay = reading.monthsOnly && showsNoDay(cell);
    if (lacksDay && isMonthDay) return endOfMonth(cell);

    const turned = yearFirst && withYearLast(cell);
    const written = isMonthDay ? parseMonthDay(cell) : parseDate(turned || cell, pivot);
    if (!written) {
      const example = isMonthDay ? 'a day of the year, such as 12-31' : 'a full date, such as 2020-04-03';
      return invalid(cell, 'invalid.type', `is not ${example}.`);
    }
    const date = written.under[order] ?? written.under[otherOrder];
    if (!date) return invalid(cell, 'invalid.type', 'is a day that does not exist.');

    const value = inFieldForm(field, date, written);
    const cause = doubt(date);
    if (cause) return held(value, 'held.implausible', `${quote(cell)} reads as ${spokenDate(date)}, which ${cause}.`);
    if (lacksDay && !reading.confirmed)
      return held(value, 'held.implausible', `${quote(cell)} has no day. The spreadsheet made it ${spokenDate(date)}.`);
    if (turned && yearFirst === 'likely' && !reading.confirmed) {
      const message = `${quote(cell)} is read as ${spokenDate(date)}, but the column does not settle whether the year comes first or last.`;
      return held(value, 'held.date_order', message, 'date format');
    }
    return (
      (turned ? undefined : heldForOrder(cell, value, written)) ??
      heldForZone(cell, value, written) ??
      tidied(cell, value, written.serial ? 'Excel serial to date' : 'date format')
    );
  };
}

export function convertYear(cell: Cell): Converted {
  const text = typeof cell === 'string' ? cell : cell.text;
  const under = parseDate(cell)?.under;
  const year = /^((?:19|2[01])\d\d)(?:[.,]0+)?$/.exec(text)?.[1] ?? (under?.dmy ?? under?.mdy)?.slice(0, 4);
  return year && year > '1900'
    ? tidied(cell, year, 'date to year')
    : invalid(cell, 'invalid.type', 'is not a year, such as 2020.');
}
