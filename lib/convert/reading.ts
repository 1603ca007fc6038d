import { cellText } from '@/lib/read/source';
import type { Field, FieldType } from '@/lib/standards/types';
import { decideDateOrder } from './decide/date-order';
import { decideDecimalMark } from './decide/decimal-mark';
import { headerScale, headerUnit } from './decide/evidence';
import { looksShiftedToUtc } from './decide/midnight';
import { looksLikeMonths } from './decide/period';
import { decideScale } from './decide/scale';
import { isInflated } from './decide/scale-evidence';
import { answersIn, denialsIn } from './decide/translations';
import { yearFirstReading } from './decide/year-first';
import { isRate } from './kinds/by-type';
import { showsNoDay } from './kinds/date';
import { rateRangeOf } from './plausible';
import type { ColumnProfile, Reading, ReadingContext } from './types';

const NUMBER_TYPES: FieldType[] = ['integer', 'decimal', 'decimal_or_code'];
const DATE_TYPES: FieldType[] = ['date', 'datetime', 'month_day', 'code_or_date'];

function readRates(profile: ColumnProfile, field: Field, context: ReadingContext): Reading {
  const scale = decideScale(profile, field, context);
  const mark = decideDecimalMark(profile, context);
  // A fraction or percentage has no thousands, so its mark is never in doubt.
  const mayBeGrouped = scale.scale === 'bps' || field.unit === 'per_quotation' || field.structuredUnit !== undefined;
  const reading = { ...mark, ...scale, guessed: [...scale.guessed, ...(mayBeGrouped ? mark.guessed : [])] };
  if (isInflated(profile, rateRangeOf(field))) reading.inflated = true;
  const ratesOnly = field.structuredUnit && !context.official && headerScale(profile.column);
  return ratesOnly ? { ...reading, ratesOnly: true } : reading;
}

function readAmounts(profile: ColumnProfile, field: Field, context: ReadingContext): Reading {
  const isAmount = field.unit === 'amount' || /Amount$|Shares$/.test(field.label);
  const mark = decideDecimalMark(profile, context, isAmount);
  const unit = context.official ? undefined : headerUnit(profile.column);
  const isPower = unit === 'thousands' || unit === 'millions';
  const applies = isPower ? isAmount : field.unit === 'years';
  if (unit && applies) return { ...mark, headerUnit: unit, reason: `The header says ${unit}.` };
  return field.unit === 'years' && !context.official && looksLikeMonths(profile)
    ? { ...mark, mayBeMonths: true }
    : mark;
}

function hasMonthsOnly({ values }: ColumnProfile): boolean {
  const days = values.flatMap(({ cell }) => (showsNoDay(cell) ? cellText(cell).slice(8, 10) : []));
  return days.length > 0 && days.every((day) => day === '01');
}

function readDates(profile: ColumnProfile, field: Field, context: ReadingContext): Reading {
  const reading = yearFirstReading(profile, field, context) ?? decideDateOrder(profile, field, context);
  if (field.type === 'date' && looksShiftedToUtc(profile)) reading.shiftedToUtc = true;
  if (hasMonthsOnly(profile)) reading.monthsOnly = true;
  return reading;
}

function readFormat(profile: ColumnProfile, field: Field, context: ReadingContext): Reading {
  if (DATE_TYPES.includes(field.type)) return readDates(profile, field, context);
  if (!NUMBER_TYPES.includes(field.type)) return { guessed: [] };
  return (isRate(field) ? readRates : readAmounts)(profile, field, context);
}

function translationsFor(
  profile: ColumnProfile,
  field: Field,
  { official, choice, hint }: ReadingContext,
): [string, string][] {
  // What was said about single numbers or dates of one file does not carry over to the next.
  const isOneOff = !field.codes && (NUMBER_TYPES.includes(field.type) || DATE_TYPES.includes(field.type));
  return [
    ...denialsIn(profile, field, official),
    ...(official ? [] : answersIn(profile, field)),
    ...Object.entries(hint?.translations ?? {}).filter(([from]) => !isOneOff || !/\d/.test(from)),
    ...Object.entries(choice?.translations ?? {}),
  ];
}

/** Decides how a column's cells are read for a field, and which parts of that stay a guess. */
export function decideReading(profile: ColumnProfile, field: Field, context: ReadingContext): Reading {
  const format = readFormat(profile, field, context);
  const translations = translationsFor(profile, field, context);
  const { heldAs, confirmed } = context.choice ?? {};
  const reading: Reading = {
    ...format,
    ...(translations.length > 0 && { translations: Object.fromEntries(translations) }),
    ...(heldAs && { heldAs }),
    ...(context.official && field.takesWords && { keepsWords: true }),
  };
  if (!confirmed) return reading;
  const settled = { doubtful: undefined, swappedDates: undefined, shiftedToUtc: undefined, mayBeMonths: undefined };
  return { ...reading, ...settled, guessed: [], confirmed, ...(heldAs && { unconfirmed: reading }) };
}

/** The reading of a column that has no table around it. */
export const readingAlone = (profile: ColumnProfile, field: Field, context: Omit<ReadingContext, 'table'>): Reading =>
  decideReading(profile, field, { ...context, table: { sheet: null, rows: profile.filled, columns: [] } });
