import Decimal from 'decimal.js';
import { shiftDecimal } from '@/lib/read/parse/decimal';
import { isAmbiguous, parseNumber, ungrouped, type WrittenNumber } from '@/lib/read/parse/number';
import { COUNT_WORDS, type NumberUnit } from '@/lib/read/parse/vocabulary/units';
import { foldWords, pairsOf } from '@/lib/read/parse/words';
import type { Cell } from '@/lib/read/source';
import type { Field } from '@/lib/standards/types';
import { held, invalid, quote, tidied } from '../outcome';
import { valueRulesOf } from '../plausible';
import type { CellConverter, Converted, Reading } from '../types';
import { MOST_YEARS, PERCENTAGE_POINT_LABEL } from '../vocabulary/ranges';

const IN_A_YEAR: Partial<Record<NumberUnit, number>> = { years: 1, months: 12, weeks: 52, days: 365 };
const HEADER_POWER: Partial<Record<string, number>> = { thousands: 3, millions: 6 };
/** A month is no exact decimal of a year. openfunds allows seven decimals. */
const YEAR_DECIMALS = 7;

const COUNTS = new Map(pairsOf(COUNT_WORDS));

const DAY_COUNT_LABEL = /Offset|Settlement Period|Notice Period|Days/;
const DEALING_DAY = /^(?:T|TD|D|DD|J|V)(?: ?([+-]) ?(\d\d?)(?: ?(?:business |working )?days?)?)?$/i;
const OUT_OF =
  /^(?:S?R?RI:? ?|[\p{L} ]{3,20}:? )?(\d)(?: ?(?:\/|of|out of|von|sur|su|de|van|av|af|ud af) ?(\d))?(?: ?[-–(] ?\p{L}[\p{L} -]+\)?)?$/iu;
const UCITS_VERSION = /^(?:UCITS ?)?(I{1,3}|IV|V|\d)$/i;
const ROMAN = ['I', 'II', 'III', 'IV', 'V'];

export function notANumber(cell: Cell): Converted {
  const isDate = typeof cell !== 'string' && cell.kind === 'date';
  return invalid(
    cell,
    'invalid.type',
    isDate ? 'is a date cell, not a number. The spreadsheet may have changed it.' : 'is not a number.',
  );
}

export function outOfRange(cell: Cell, field: Field, value: number): Converted | undefined {
  const { min = -Infinity, max = Infinity } = field;
  if (value >= min && value <= max) return undefined;
  const bound =
    field.max === undefined ? `${min} or more` : field.min === undefined ? `${max} or less` : `from ${min} to ${max}`;
  return invalid(cell, 'invalid.range', `is out of range. The value must be ${bound}.`);
}

export const heldForMark = (cell: Cell, value: string, { under }: WrittenNumber): Converted =>
  held(
    value,
    'held.decimal_mark',
    `${quote(cell)} can be ${under['.']} or ${under[',']}, and nothing shows which decimal mark is meant.`,
  );

/** The units that may stand beside this field's numbers. */
function unitsOf(field: Field): NumberUnit[] {
  if (field.unit === 'years') return ['years', 'months', 'weeks', 'days'];
  if (PERCENTAGE_POINT_LABEL.test(field.label) || valueRulesOf(field).ratios?.includes(field.baseId))
    return ['percent'];
  if (DAY_COUNT_LABEL.test(field.label)) return ['days'];
  if (/Decimals/.test(field.label)) return [];
  if (/Shares$/.test(field.label)) return ['shares'];
  return field.unit === 'amount' || /Amount$|Price$|Fee$|Distribution/.test(field.label) ? ['money'] : [];
}

/** The trade's short ways with whole numbers: "T+2", "4/7", "6M", "UCITS V". */
function shorthandOf(field: Field): (text: string) => string | undefined {
  if (/Offset|Settlement Period/.test(field.label)) {
    return (text) => {
      const found = DEALING_DAY.exec(text.replace(/[–−]/, '-'));
      return found ? shiftDecimal(`${found[1] ?? ''}${found[2] ?? '0'}`, 0) : undefined;
    };
  }
  if (field.label === 'UCITS Version') {
    return (text) => {
      const version = UCITS_VERSION.exec(text)?.[1]?.toUpperCase();
      return version && ROMAN.includes(version) ? String(ROMAN.indexOf(version) + 1) : version;
    };
  }
  if (field.unit === 'years') return (text) => monthsInYears(/^(\d+) ?m$/i.exec(text)?.[1]) ?? spelledPeriod(text);
  return field.min === 1 ? (text) => riskClass(text, field.max) : () => undefined;
}

/** The class in "4/7", "3 von 7" or "SRI 4", if the scale is the field's own. */
export function riskClass(text: string, highest: number | undefined): string | undefined {
  const [, rank, outOf] = OUT_OF.exec(text) ?? [];
  if (outOf !== undefined) return Number(outOf) === highest ? rank : undefined;
  return /^\d|ri\b|ri\d|ris[kqci]|riesgo|class|klass|[ck]ategor|catégor|level|stufe|niveau/i.test(text)
    ? rank
    : undefined;
}

function inYears(value: string, unit: NumberUnit | undefined): string {
  const parts = (unit && IN_A_YEAR[unit]) ?? 1;
  return parts === 1 ? value : new Decimal(value).div(parts).toDecimalPlaces(YEAR_DECIMALS).toFixed();
}

const monthsInYears = (months: string | undefined): string | undefined => months && inYears(months, 'months');

/** The years in "five years" or "mindestens sechs Monate". */
function spelledPeriod(text: string): string | undefined {
  if (/\d/.test(text)) return undefined;
  const inDigits = text.replace(/\p{L}+/gu, (word) => COUNTS.get(foldWords(word)) ?? word);
  const written = /^\D*\d+\D*$/.test(inDigits) ? parseNumber(inDigits) : undefined;
  const isPeriod = written?.unit !== undefined && written.unit in IN_A_YEAR && !written.power;
  return isPeriod ? inYears(ungrouped(written), written.unit) : undefined;
}

/** Amounts, counts, periods and other numbers that are no rates. */
export function numberConverter(field: Field, reading: Reading): CellConverter {
  const units = unitsOf(field);
  const shorthand = shorthandOf(field);
  const isYears = field.unit === 'years';
  const takesPower = units.includes('money') || units.includes('shares');
  const isRatio = valueRulesOf(field).ratios?.includes(field.baseId);
  const headerPeriod = units.find((unit) => unit === reading.headerUnit);
  const headerPower = (reading.headerUnit && HEADER_POWER[reading.headerUnit]) ?? 0;
  const markIsGuessed = reading.guessed.includes('decimalMark');

  function inFieldUnit(digits: string, { unit, power }: WrittenNumber): string {
    if (isYears) return inYears(digits, unit ?? headerPeriod);
    const places = isRatio && unit ? -2 : (power ?? headerPower);
    return places === 0 ? digits : shiftDecimal(digits, places);
  }

  function checked(cell: Cell, value: string, done: string): Converted {
    if (field.type === 'integer' && value.includes('.')) return invalid(cell, 'invalid.type', 'is not a whole number.');
    const size = Number(value);
    const fault = outOfRange(cell, field, size);
    if (fault) return fault;
    if (!reading.confirmed && isYears && (size > MOST_YEARS || (size < 0 && field.label.includes('Period')))) {
      return held(value, 'held.implausible', `${quote(cell)} reads as ${value} years, which is implausible.`);
    }
    if (!reading.confirmed && takesPower && size < 0 && valueRulesOf(field).hasPositiveAmounts) {
      return held(value, 'held.implausible', `${quote(cell)} is negative, which is implausible here.`);
    }
    return tidied(cell, value, done);
  }

  function eitherMark(cell: Cell, written: WrittenNumber): Converted {
    const mark = reading.decimalMark ?? '.';
    const under = (key: '.' | ','): Converted =>
      checked(cell, inFieldUnit(written.under[key] ?? '', written), 'number format');
    const likelier = under(mark);
    if (!markIsGuessed) return likelier;
    const other = under(mark === '.' ? ',' : '.');
    if (likelier.state === 'ok' && other.state === 'ok') return heldForMark(cell, likelier.value, written);
    return other.state === 'ok' ? other : likelier;
  }

  return (cell) => {
    const short = typeof cell === 'string' ? shorthand(cell) : undefined;
    if (short !== undefined) return checked(cell, short, 'number from text');

    const written = parseNumber(cell);
    if (!written) return notANumber(cell);
    if ((written.unit && !units.includes(written.unit)) || (written.power && !takesPower)) {
      return invalid(cell, 'invalid.type', 'has a unit that this field does not take.');
    }
    if (!isYears && isAmbiguous(written) && written.unit !== 'percent') return eitherMark(cell, written);
    const digits = ungrouped(written);
    const value = inFieldUnit(digits, written);
    const result = checked(cell, value, isYears && value !== digits ? 'period to years' : 'number format');
    return reading.mayBeMonths && result.state === 'ok' && !written.unit && value !== '0'
      ? held(value, 'held.scale', `${quote(cell)} is read as years, but the column looks like months.`)
      : result;
  };
}
