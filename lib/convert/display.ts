import type { Field } from '@/lib/standards/types';

const PLAIN_DECIMAL = /^([+-]?)(\d*)\.?(\d*)$/;

/** Multiplies a plain decimal by ten to the power of `places`, exactly. Other text comes back as it is. */
export function shiftDecimal(value: string, places: number): string {
  const [, sign, whole = '', decimals = ''] = PLAIN_DECIMAL.exec(value) ?? [];
  if (!whole && !decimals) return value;

  const point = whole.length + places;
  const digits = point < 0 ? '0'.repeat(-point) + whole + decimals : (whole + decimals).padEnd(point, '0');
  const cut = Math.max(point, 0);
  let start = 0;
  let end = digits.length;
  while (start < cut && digits[start] === '0') start++;
  while (end > cut && digits[end - 1] === '0') end--;

  const size = (digits.slice(start, cut) || '0') + (end > cut ? `.${digits.slice(cut, end)}` : '');
  return sign === '-' && size !== '0' ? `-${size}` : size;
}

/** A stored value as a person would say it: 0.0152 is "1.52%", and B is "B (retail and professional)". */
export function displayValue(field: Pick<Field, 'type' | 'unit' | 'codes'>, value: string): string {
  const label = field.type === 'yes_no' ? undefined : field.codes?.find((code) => code.value === value)?.label;
  if (label) return `${value} (${label})`;
  if (!/^-?\d+(\.\d+)?$/.test(value)) return value;
  if (field.unit === 'fraction') return `${shiftDecimal(value, 2)}%`;
  if (field.unit === 'years') return `${value} ${value === '1' ? 'year' : 'years'}`;
  return value;
}
