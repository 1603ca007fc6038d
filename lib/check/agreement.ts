import Decimal from 'decimal.js';
import { differ, isDecimal } from '@/lib/standards/decimals';
import type { Link } from '@/lib/standards/shared-facts';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field } from '@/lib/standards/types';

/** Related rates differ in date and method. They disagree only when the gap passes both of these. */
interface Tolerance {
  gap: string;
  shareOfLarger: string;
}
const STEADY: Tolerance = { gap: '0.001', shareOfLarger: '0.2' };
const VOLATILE: Tolerance = { gap: '0.005', shareOfLarger: '0.5' };

/** Steady rates of about one date may differ by their rounding and this much more. */
const CLOSE: Tolerance = { gap: '0.0001', shareOfLarger: '0.02' };
/** A KID may print a rate to a tenth of a percent, and an EPT may repeat it so. */
const COARSEST_PLACES = 3;

const FREE_WORDING = ['text', 'url', 'email'];

const LEGAL_FORMS = /\b(sa|sas|sarl|spa|sgr|ag|gmbh|mbh|ltd|limited|plc|llp|llc|inc|dac|nv|bv|ab|as|asa|oy)\b/g;

const companyKey = (name: string): string =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}./]/gu, '')
    .replace(LEGAL_FORMS, '')
    .replace(/&/g, 'and')
    .replace(/[^\p{L}\p{N}]/gu, '');

function sameCompany(one: string, other: string): boolean {
  if (one === other) return true;
  const [a, b] = [companyKey(one), companyKey(other)];
  return a.includes(b) || b.includes(a);
}

export const isComparable = (field: Field): boolean =>
  !FREE_WORDING.includes(field.type) || field.id === STANDARDS[field.standard].sharedFacts.manufacturer;

/** Whether two values of this field say the same. `rounding` is that of a printed figure. */
export function agree(field: Field, one: string, other: string, rounding?: string): boolean {
  if (one === other) return true;
  if (field.type === 'text') return sameCompany(one, other);
  return isDecimal(one) && isDecimal(other) && !differ(one, other, rounding);
}

function roughlyEqual(one: string, other: string, { gap, shareOfLarger }: Tolerance, rounding = '0'): boolean {
  if (one === other) return true;
  const larger = Decimal.max(new Decimal(one).abs(), new Decimal(other).abs());
  return !differ(one, other, Decimal.max(gap, larger.times(shareOfLarger)).plus(rounding));
}

const roundingOfRate = (value: string): Decimal =>
  new Decimal(`5e-${Math.max(COARSEST_PLACES, new Decimal(value).decimalPlaces()) + 1}`);

/** What is known of two related rates beside their values. */
export interface Circumstances {
  /** That of a printed figure. */
  rounding?: string;
  areDatesClose?: boolean;
}

/** Whether two steady rates fit each other, or two sums of them. */
export function ratesFit(one: string[], other: string[], { rounding, areDatesClose }: Circumstances): boolean {
  if (one.join() === other.join()) return true;
  const [a, b] = [Decimal.sum(...one).toFixed(), Decimal.sum(...other).toFixed()];
  if (!areDatesClose) return roughlyEqual(a, b, STEADY, rounding);
  const [ofOne, ofOther] = [one, other].map((rates) => Decimal.sum(...rates.map(roundingOfRate)));
  return roughlyEqual(a, b, CLOSE, Decimal.max(ofOne ?? 0, ofOther ?? 0, rounding ?? 0).toFixed());
}

/** Whether the values at a link's two ends fit each other; undefined where the link does not cover these values. */
export function fitAcross(
  link: Link,
  to: Field,
  fromValue: string,
  toValue: string,
  circumstances: Circumstances,
): boolean | undefined {
  const { rounding } = circumstances;
  if (link.values) return Object.hasOwn(link.values, fromValue) ? link.values[fromValue] === toValue : undefined;
  if (link.bands && !isDecimal(fromValue)) return link.bands[fromValue]?.(Number(toValue));
  if (link.relation === 'same' || to.unit !== 'fraction') return agree(to, fromValue, toValue, rounding);
  return link.volatile
    ? roughlyEqual(fromValue, toValue, VOLATILE, rounding)
    : ratesFit([fromValue], [toValue], circumstances);
}
