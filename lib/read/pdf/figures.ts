import { parseNumber } from '../parse/number';
import { CURRENCY_SIGNS, CURRENT_CURRENCIES } from '../parse/vocabulary/currencies';
import type { Passage } from './prose';

/** A percentage as printed: `text` has a point and keeps the printed digits. */
export interface Rate extends Passage {
  text: string;
  fraction: number;
  /** Half a unit of the last printed digit, as a fraction. */
  rounding: number;
}

export interface Amount extends Passage {
  value: number;
  /** Several when a sign such as $ or kr could stand for any of them. */
  currencies: string[];
}

/** In a fund's name, ALL and TOP are words. */
const CURRENCIES = new Set([...CURRENT_CURRENCIES].filter((code) => code !== 'ALL' && code !== 'TOP'));

/** Signs that several currencies share, and the euro's name. */
const OTHER_SIGNS: [RegExp, string[]][] = [
  [/^euro/i, ['EUR']],
  [/\$/, ['USD', 'AUD', 'CAD', 'HKD', 'NZD', 'SGD']],
  [/^kr/, ['SEK', 'NOK', 'DKK']],
  [/^¥/, ['JPY', 'CNY', 'CNH']],
];
const CURRENCY = `(?:(?<![A-Za-z])(?=[A-Zek])(?:${[...CURRENCIES].join('|')}|[Ee]uros?|EUROS?|euroa|kronor|kroner|kr\\.?)(?![A-Za-z])|[A-Z]{0,2}\\$|[€£¥])`;
const NUMBER = "(?<![\\d.,])(?:\\d{1,3}(?:[ .,'’‘´`]\\d{3}(?!\\d))+|\\d+)(?:[.,]\\d{1,2}(?!\\d)|[.,:][-–—]{1,2})?";
const AMOUNT = new RegExp(`(${CURRENCY}) ?(${NUMBER})(?![\\d.,]* ?%)|(${NUMBER}) ?(${CURRENCY})`, 'g');
const BARE_NUMBER = new RegExp(`^${NUMBER}$`);
const RATE = /(?<![\d.,])(?:(?<![\d%] ?)([\p{Pd}−]) ?)?(\d{1,4})(?:(?: ?[.,]|(?<!\d\d), )(\d{1,6}))? ?%/gu;
/** In a row of figures, a dash that touches the digits is a minus sign even after another figure. */
const TOUCHING_MINUS = /(?<=% )[\p{Pd}−]$/u;

export function ratesIn(text: string): Rate[] {
  return [...text.matchAll(RATE)].map((match) => {
    const [printed, dash, whole, decimals = ''] = match;
    const end = match.index + printed.length;
    const bracketed = /^\([^()]*\)$/.test(text) && text.length === printed.length + 2;
    const negative = dash !== undefined || bracketed || TOUCHING_MINUS.test(text.slice(0, match.index));
    const digits = decimals ? `${whole}.${decimals}` : `${whole}`;
    const signed = negative && Number(digits) > 0 ? `-${digits}` : digits;
    const rounding = 0.005 / 10 ** decimals.length;
    return { text: `${signed}%`, fraction: Number(signed) / 100, rounding, start: match.index, end };
  });
}

/** Sums of money have at most two decimals, so three digits after a mark are thousands in any language. */
function numberOf(printed: string): number | undefined {
  const { under = {} } = parseNumber(printed.replace(/[.,:]\p{Pd}+$/u, '')) ?? {};
  const readings = Object.values(under).flatMap((value) => (value ? [Number(value)] : []));
  return readings.length > 0 ? Math.max(...readings) : undefined;
}

function currenciesOf(sign: string): string[] {
  const own = Object.keys(CURRENCY_SIGNS).filter((code) => CURRENCY_SIGNS[code]?.split(' ').includes(sign));
  return own.length > 0 ? own : (OTHER_SIGNS.find(([shape]) => shape.test(sign))?.[1] ?? [sign]);
}

/** The numbers that have a currency before or after them. */
export function amountsIn(text: string): Amount[] {
  return [...text.matchAll(AMOUNT)].flatMap((match) => {
    const value = numberOf(match[2] ?? match[3] ?? '');
    const currencies = currenciesOf(match[1] ?? match[4] ?? '');
    return value === undefined ? [] : [{ value, currencies, start: match.index, end: match.index + match[0].length }];
  });
}

/** The sum in a table cell, which may lack its currency or have a word or two with it ("up to"). */
export function amountOfCell(text: string): number | undefined {
  if (BARE_NUMBER.test(text)) return numberOf(text);
  const [amount, other] = amountsIn(text);
  if (!amount || other || text.includes('%')) return undefined;
  if (text.length - (amount.end - amount.start) > 14 || /^(?! max)\P{L}*\p{L}/u.test(text.slice(amount.end)))
    return undefined;
  return /^[\p{Pd}−] ?$/u.test(text.slice(0, amount.start)) ? -amount.value : amount.value;
}

export const currencyCodesIn = (text: string): string[] => [
  ...new Set((text.match(/(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])/g) ?? []).filter((code) => CURRENCIES.has(code))),
];
