import { call } from '@/lib/client/call';
import { type MappingEdit, updateMapping } from '@/lib/contract/endpoints/mappings';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import type { MappedColumn } from '../../_parts/mapped-columns';
import type { FieldKey } from '../../_parts/use-fields';

export const targetOf = ({ data_type, target_field }: MappedColumn): FieldKey | null =>
  data_type && target_field ? { data_type, key: target_field } : null;

/** Maps a column to a field, or to none. The choice is saved for the firm, and the import runs again. */
export function remap(
  source: ImportSummary,
  column: string,
  target: FieldKey | null,
  rest: Partial<MappingEdit> = {},
): Promise<unknown> {
  const data_type = target?.data_type ?? source.data_type;
  const body = { ...rest, data_type, original_field: column, mapped_field: target?.key ?? null, import_id: source.id };
  return call(updateMapping, { body });
}
