import type { Field } from '@/lib/standards/types';
import { createConverter } from './converter';
import { readingAlone } from './reading';
import type { Converted } from './types';

/** Converts one typed value like a cell under the field's official header. */
export function convertEdit(field: Field, text: string, confirmed = false): Converted {
  const column = { name: field.code, header: field.code, headerRows: [field.code], letter: 'A' };
  const profile = { column, filled: 1, values: [{ cell: text.trim(), count: 1 }] };
  return createConverter(field, readingAlone(profile, field, { official: true, choice: { confirmed } }))(text);
}
