import { ungrouped } from '@/lib/read/parse/number';
import type { ColumnProfile } from '../types';
import { numbersIn, saysYears } from './evidence';

/** Periods in years are small numbers of any kind. In months, nearly all are whole quarters, and some are years. */
export function looksLikeMonths(profile: ColumnProfile): boolean {
  const sizes = numbersIn(profile).flatMap((number) => (number.unit ? [] : Number(ungrouped(number))));
  return (
    !saysYears(profile.column) &&
    sizes.some((size) => size >= 12 && size % 12 === 0) &&
    sizes.every((size) => size === 1 || size % 3 === 0)
  );
}
