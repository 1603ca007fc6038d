import { shiftDecimal } from '@/lib/read/parse/decimal';
import type { Field } from '@/lib/standards/types';

/** A stored value as a person would say it: 0.0152 is "1.52%", and B is "B (retail and professional)". */
export function displayValue(field: Pick<Field, 'type' | 'unit' | 'codes'>, value: string): string {
  const label = field.type === 'yes_no' ? undefined : field.codes?.find((code) => code.value === value)?.label;
  if (label) return `${value} (${label})`;
  if (!/^-?\d+(\.\d+)?$/.test(value)) return value;
  if (field.unit === 'fraction') return `${shiftDecimal(value, 2)}%`;
  if (field.unit === 'years') return `${value} ${value === '1' ? 'year' : 'years'}`;
  return value;
}
