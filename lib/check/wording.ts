import { displayValue } from '@/lib/convert/display';
import { cut } from '@/lib/read/cut';
import type { RowContext } from '@/lib/standards/checks';
import { holds, type Values } from '@/lib/standards/conditions';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field, StandardId } from '@/lib/standards/types';

const LONGEST_QUOTE = 80;

/** Whether the field is a rate in this row. In the EMT of a structured security, some costs are amounts. */
export function isRate(field: Field, values: Values = {}): boolean {
  const structured = field.structuredUnit && STANDARDS[field.standard].productGroups.structured_securities;
  return (structured && holds(structured, values) ? field.structuredUnit : field.unit) === 'fraction';
}

/** A value as a message gives it: rates in percent, text in quotes. */
export function shown(field: Field, value: string, values?: Values): string {
  if (isRate(field, values)) return displayValue(field, value);
  if (field.type !== 'text') return value;
  return `"${cut(value, LONGEST_QUOTE)}"`;
}

/** "Management Fee (1.2%)". */
const withValue = (field: Field, values: Values): string =>
  `${field.label} (${shown(field, values[field.id] ?? '', values)})`;

export const rowContext = (standard: StandardId, values: Values, today: string): RowContext => ({
  today,
  field: (id) => fieldOf(standard, id),
  shown: (id) => shown(fieldOf(standard, id), values[id] ?? '', values),
  named: (id) => withValue(fieldOf(standard, id), values),
});

export const listed = (items: string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
