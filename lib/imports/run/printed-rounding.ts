import Decimal from 'decimal.js';
import type { Field } from '@/lib/standards/types';

/** Half a unit of the last digit printed, in the field's unit: "1.50%" stands for 0.015 give or take 0.00005. */
export function roundingOf(field: Field, printed: string, value: string): string | undefined {
  const [, whole, decimals = ''] = /(\d+)(?:[.,](\d+))?/.exec(printed) ?? [];
  if (field.type !== 'decimal' || whole === undefined) return undefined;
  const number = new Decimal(`${whole}.${decimals}0`);
  const unit = number.isZero() ? new Decimal(printed.includes('%') ? '0.01' : 1) : new Decimal(value).abs().div(number);
  // Above 1 the mark was a thousands separator, and the number is exact.
  return unit.gt(1) ? undefined : unit.times(`5e-${decimals.length + 1}`).toFixed();
}
