import Decimal from 'decimal.js';
import { SSF } from 'xlsx';
import type { TypedCell } from '../source';

/** What a number format says about the meaning of its number. */
interface Reading {
  /** Shows a day, or only a time of day. */
  calendar?: 'date' | 'time';
  percent?: boolean;
  /** Pads a whole number with zeros to this many digits, as identifiers are. */
  digits?: number;
  /** Literal text after the number, such as "%" or " bps", that leaves its value alone. */
  unit?: string;
  currency?: string;
  /** Hides part of what the cell holds: the day of `Mar-15`, the digits of `9.81E+05`. */
  hides?: boolean;
}

const DAY_SECONDS = 86_400;
/** The serial of 1970-01-01, and of the first day that Excel cannot show. */
const UNIX_EPOCH = 25_569;
const YEAR_10000 = 2_958_466;
const DAYS_TO_1904 = 1_462;
/** Excel counts a 29 February 1900 that never was. */
const PHANTOM_LEAP_DAY = 60;

const CURRENCY = /[A-Z]{0,2}\p{Sc}|(?<![A-Z])(?!BPS)[A-Z]{3}(?![A-Z])/u;
const FORMAT_TOKEN = /"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|[\s\S]/gi;

/** ECMA-376 part 1, 18.8.31. The first section that shows a value stands for all. */
function readFormat(format: string): Reading {
  let [code, unit, literals] = ['', '', ''];
  for (const token of format.match(FORMAT_TOKEN) ?? []) {
    if (token === ';' && /[\da-z#?@]/i.test(code)) break;
    if (/^\[[hms]+\]$/i.test(token)) return {};
    literals +=
      /^\[\$([^\]-]*)/.exec(token)?.[1] ?? (/^([_*[]|general)/i.test(token) ? '' : token.replace(/["\\]/g, ''));
    if (/^["\\]./.test(token)) unit += /[0#?]/.test(code) ? token.replace(/^\\|^"|"$/g, '') : '';
    else if (token.toLowerCase() === 'general') code += '#';
    else if (token === '‰' || (token === ' ' && /[0#?]/.test(code))) unit += token;
    else if (token.length === 1) code += token;
  }
  if (code.includes('%')) return { percent: true };
  if (!/[0#?]/.test(code.replace(/s\.0+/i, 's'))) {
    if (/[dy]|mmm/i.test(code)) return { calendar: 'date', hides: !/d/i.test(code) };
    if (/[hs]/i.test(code)) return { calendar: 'time' };
  }
  if (/^0{2,}$/.test(code) && unit.trim() === '') return { digits: code.length };
  if (/[0#.]e[-+]0/i.test(code)) return { hides: true };
  const currency = CURRENCY.exec(literals)?.[0];
  if (currency) return { currency };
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
    const hiding = reading.hides && {
      shown: SSF.format(reading.calendar ? 'mmm-yy' : '0.00E+00', value, { date1904 }),
    };
    if (when) return { kind: 'date', text: when, serial: text, ...hiding };
    if (hiding && !reading.calendar) return { kind: 'number', text, ...hiding };
    if (reading.currency) return { kind: 'number', text, shown: `${text} ${reading.currency}` };
    if (reading.percent) return { kind: 'number', text, percent: true };
    if (reading.unit) return { kind: 'number', text, shown: text + reading.unit };
    if (reading.digits && /^\d+$/.test(text))
      return { kind: 'number', text, shown: text.padStart(reading.digits, '0') };
    return date1904 && value > 0 ? { kind: 'number', text, epochShift: DAYS_TO_1904 } : { kind: 'number', text };
  };
}
