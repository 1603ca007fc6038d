import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field, StandardId } from '@/lib/standards/types';

/**
 * A template has every official column, in order. Openfunds has the ISIN, then by id the Essential columns and those
 * with a value: a recipient that mirrors the sender would erase its own values under an empty column.
 */
export function exportColumns(standard: StandardId, filledIds: string[]): Field[] {
  const { fields, roles, isTemplate } = STANDARDS[standard];
  if (isTemplate) return fields;
  const essential = fields.filter(({ rank }) => rank === 'essential').map(({ id }) => id);
  const ids = new Set([roles.isin, ...[...essential, ...filledIds].sort()]);
  return [...ids].map((id) => fieldOf(standard, id));
}

export const holdsNumbers = ({ type, separator }: Field): boolean =>
  !separator && (type === 'integer' || type === 'decimal' || type === 'decimal_or_code');
