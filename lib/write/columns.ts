import type { Values } from '@/lib/standards/conditions';
import type { Field } from '@/lib/standards/types';
import type { Column } from './types';

export const valueIn = (row: Values, { field, fixed, fallback }: Column): string =>
  fixed ?? row[field.id] ?? fallback ?? '';

export const holdsNumbers = ({ type, separator }: Field): boolean =>
  !separator && (type === 'integer' || type === 'decimal' || type === 'decimal_or_code');
