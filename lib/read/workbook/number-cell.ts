import Decimal from 'decimal.js';
import type { Cell, TypedCell } from '../source';
import { tidyText } from '../tidy';

/** What a number format says about the meaning of its number. */
interface Reading {
  /** Shows a day, or only a time of day. */
  calendar?: 'date' | 'time';
  percent?: boolean;
  /** Pads a whole number with zeros to this many digits, as identifiers are. */
  digits?: number;
  /** Literal text after the number, such as "%" or " bps", that leaves its value alone. */
  unit?: string;
}

/** Shown for a formula that was saved without being calculated. */
export const NO_RESULT = '#NO RESULT';

/** ECMA-376 part 1, 18.8.30, as far as they give a number a meaning. */
export const BUILT_IN_FORMATS = Object.entries({
  '0%': [9, 10],
  'yyyy-mm-dd': [14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58],
  'hh:mm': [18, 19, 20, 21, 32, 33, 45, 47],
}).flatMap(([code, ids]) => ids.map((id) => [id, code] as const));

const DAY_SECONDS = 86_400;
/** The serial of 1970-01-01, and of the first day that Excel cannot show. */
const UNIX_EPOCH = 25_569;
const YEAR_10000 = 2_958_466;
const DAYS_TO_1904 = 1_462;
/** Excel counts a 29 February 1900 that never was. */
const PHANTOM_LEAP_DAY = 60;

const FORMAT_TOKEN = /"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|[\s\S]/gi;

/** ECMA-376 part 1, 18.8.31. The first section that shows a value stands for all. */
function readFormat(format: string): Reading {
  let [code, unit] = ['', ''];
  for (const token of format.match(FORMAT_TOKEN) ?? []) {
    if (token === ';' && /[\da-z#?@]/i.test(code)) break;
    if (/^\[[hms]+\]$/i.test(token)) return {};
    if (/^["\\]./.test(token)) unit += /[0#?]/.test(code) ? token.replace(/^\\|^"|"$/g, '') : '';
    else if (token.toLowerCase() === 'general') code += '#';
    else if (token === '‰' || (token === ' ' && /[0#?]/.test(code))) unit += token;
    else if (token.length === 1) code += token;
  }
  if (code.includes('%')) return { percent: true };
  if (!/[0#?]/.test(code.replace(/s\.0+/i, 's'))) {
    if (/[dy]|mmm/i.test(code)) return { calendar: 'date' };
    if (/[hs]/i.test(code)) return { calendar: 'time' };
  }
  if (/^0{2,}$/.test(code) && unit.trim() === '') return { digits: code.length };
  const inThousands = /[0#],+(?![0#,])/.test(code);
  return /[%‰\p{L}]/u.test(unit) && !inThousands ? { unit: unit.trimEnd() } : {};
}

/** Excel keeps 15 significant digits; what a double shows beyond them is noise. */
function plainDecimal(value: number): string {
  const text = String(value);
  return text.length <= 15 && !text.includes('e') ? text : new Decimal(value.toPrecision(15)).toFixed();
}

function calendarText(serial: number, calendar: Reading['calendar'], date1904: boolean): string | undefined {
  const day = date1904 ? serial + DAYS_TO_1904 : serial + Number(serial < PHANTOM_LEAP_DAY);
  if (serial < 0 || day >= YEAR_10000) return undefined;
  const stamp = new Date(Math.round((day - UNIX_EPOCH) * DAY_SECONDS) * 1000).toISOString();
  const [date, time] = [stamp.slice(0, 10), stamp.slice(11, 19)];
  if (serial < 1) return calendar === 'time' ? time : undefined;
  return time === '00:00:00' ? date : `${date} ${time}`;
}

export type NumberReader = (value: number, format: string) => TypedCell;

/** Gives the function that turns a workbook's numbers into cells, by their number formats and its date system. */
export function numberReader(date1904: boolean): NumberReader {
  const readings = new Map<string, Reading>();
  return (value, format) => {
    if (!Number.isFinite(value)) return { kind: 'error', text: '#NUM!' };
    let reading = readings.get(format);
    if (!reading) {
      reading = readFormat(format);
      readings.set(format, reading);
    }
    const text = plainDecimal(value);
    const when = reading.calendar && calendarText(value, reading.calendar, date1904);
    if (when) return { kind: 'date', text: when, serial: text };
    if (reading.percent) return { kind: 'number', text, percent: true };
    if (reading.unit) return { kind: 'number', text, shown: text + reading.unit };
    if (reading.digits && /^\d+$/.test(text))
      return { kind: 'number', text, shown: text.padStart(reading.digits, '0') };
    return date1904 && value > 0 ? { kind: 'number', text, epochShift: DAYS_TO_1904 } : { kind: 'number', text };
  };
}

const XML_NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const XML_DATE = /^(\d{4}-\d\d-\d\d)(?:T([\d:.]+))?(?:Z|[-+]\d\d:\d\d)?$/;

/** A value that XML calls a number. One that only begins like a number, such as 0,35 or 2025-03-04, stays text. */
export const numberOrText = (text: string, format: string, readNumber: NumberReader): Cell =>
  XML_NUMBER.test(text) ? readNumber(Number(text), format) : tidyText(text);

const readIn1900 = numberReader(false);

/** A value that XML calls a date. It stays on the day that it names, whatever its zone. */
export function isoDateCell(text: string): Cell {
  const [, date, time = '00:00:00'] = XML_DATE.exec(text) ?? [];
  const day = Date.parse(`${date}T${time}Z`) / 1000 / DAY_SECONDS + UNIX_EPOCH;
  return day >= 0 ? readIn1900(day >= 1 && day <= PHANTOM_LEAP_DAY ? day - 1 : day, 'hh:mm') : text;
}
