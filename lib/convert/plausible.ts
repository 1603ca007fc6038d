import { todayUtc, yearAfter } from '@/lib/standards/calendar';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field } from '@/lib/standards/types';
import { RATE_RANGES, type RateRange, type ValueRules } from '@/lib/standards/values';
import { END_DATE_LABEL, PART_OF_WHOLE } from './vocabulary/ranges';

/** Before the first open-ended fund; the investment trusts that are older are rare enough to be confirmed. */
const FIRST_DATE = '1920';
const LAST_DATE = '2100';
const YEARS_AHEAD = 3;

export const valueRulesOf = ({ standard }: Field): ValueRules => STANDARDS[standard].values;

export function rateRangeOf(field: Field): RateRange {
  const rates: Record<string, string> = valueRulesOf(field).rates;
  return Object.entries(RATE_RANGES).find(([kind]) => rates[kind]?.includes(field.baseId))?.[1] ?? PART_OF_WHOLE;
}

export const isWithin = (value: number, [low, high]: [number, number]): boolean => value >= low && value <= high;

export const isEndDate = (field: Field): boolean => END_DATE_LABEL.test(field.label);

/** A test that says why a `YYYY-MM-DD` date is implausible for the field, if it is. */
export function dateDoubter(field: Field): (date: string) => string | undefined {
  const isStart = valueRulesOf(field).startDates?.includes(field.baseId);
  const last = isStart ? String(new Date().getUTCFullYear() + YEARS_AHEAD + 1) : LAST_DATE;
  const isOpenEnded = isEndDate(field);
  const { general, groups } = STANDARDS[field.standard].dating;
  const makesWait = [general, ...groups].some((group) => group?.date === field.id);
  const nextYear = yearAfter(todayUtc());
  return (date) => {
    if (makesWait && date > nextYear) return 'is more than a year ahead';
    if (date === '1970-01-01' || (date >= '1899-12' && date < '1900-02')) {
      return 'is what software writes for an empty or damaged date';
    }
    if (date < FIRST_DATE) return 'is implausibly early';
    return date >= last && !isOpenEnded ? 'is implausibly far ahead' : undefined;
  };
}
