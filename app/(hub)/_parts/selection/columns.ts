import type { ColumnName } from '@/lib/contract/schemas/columns';
import type { FieldInfo } from '@/lib/contract/schemas/fields';
import { isKeyFact, KEY_FACTS } from '@/lib/standards/key-facts';
import { fieldByKey, splitKey } from '../use-fields';

/** A column in one word, for an address or a key: `currency`, or a data type and a field's key joined by a dot. */
export const columnId = ({ data_type, field }: ColumnName): string => (data_type ? `${data_type}.${field}` : field);

export const isSameColumn = (a: ColumnName, b: ColumnName): boolean => columnId(a) === columnId(b);

export const fieldIn = (fields: FieldInfo[] | undefined, { data_type, field }: ColumnName): FieldInfo | undefined =>
  data_type && fieldByKey(fields, { data_type, key: field });

export function columnLabel(fields: FieldInfo[] | undefined, name: ColumnName): string {
  if (!name.data_type && isKeyFact(name.field)) return KEY_FACTS[name.field];
  const label = fieldIn(fields, name)?.label;
  const { qualifier } = splitKey(name.field);
  return label && qualifier ? `${label} (${qualifier})` : (label ?? name.field);
}

/** Whether its values are numbers or dates, which are filtered by a range. */
export const isRanged = ({ type, codes }: FieldInfo): boolean => !codes && ['decimal', 'date', 'year'].includes(type);
