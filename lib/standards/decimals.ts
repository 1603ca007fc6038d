import Decimal from 'decimal.js';

/** Costs are published to a hundredth of a percent, and files drop trailing zeros: 0.02 stands for 0.0200. */
const FEWEST_PLACES = 4;
/** Far more than the error of adding a few doubles, far less than any rounding. */
const FLOAT_NOISE = 1e-12;

export const isDecimal = (text: string): boolean => /^-?\d+(\.\d+)?$/.test(text);

/** Half a unit of the last digit: how far the true value may be from the written one. */
const roundingOf = (value: string): Decimal =>
  new Decimal(`5e-${Math.max(FEWEST_PLACES, new Decimal(value).decimalPlaces()) + 1}`);

const roughSum = (values: string[]): number => values.reduce((sum, value) => sum + Number(value), 0);

/** Whether the parts add up to more than the totals do, by more than the rounding of them all explains. */
export function exceeds(parts: string[], totals: string[]): boolean {
  if (roughSum(parts) - roughSum(totals) < FLOAT_NOISE) return false;
  const excess = Decimal.sum(...parts).minus(Decimal.sum(...totals));
  return excess.gt(Decimal.sum(...[...parts, ...totals].map(roundingOf)));
}

/** Whether two values are further apart than the allowance, which by default is their rounding. */
export function differ(one: string, other: string, allowance?: Decimal.Value): boolean {
  if (one === other) return false;
  const gap = new Decimal(one).minus(other).abs();
  return gap.gt(allowance ?? Decimal.max(roundingOf(one), roundingOf(other)));
}
