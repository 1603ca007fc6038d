import { CallError, call } from '@/lib/client/call';
import { refreshAnswers } from '@/lib/client/use-answer';
import { type MappingEdit, type MappingEffects, updateMapping } from '@/lib/contract/endpoints/mappings';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import type { MappedColumn } from '../../_parts/mapped-columns';
import type { FieldKey } from '../../_parts/use-fields';

export const targetOf = ({ data_type, target_field }: MappedColumn): FieldKey | null =>
  data_type && target_field ? { data_type, key: target_field } : null;

/** The request that maps a column to a field, or to none. */
export const editFor = (
  source: ImportSummary,
  column: string,
  target: FieldKey | null,
): MappingEdit & { import_id: string } => ({
  data_type: target?.data_type ?? source.data_type,
  original_field: column,
  mapped_field: target?.key ?? null,
  import_id: source.id,
});

/** What the user has before them when they save. */
export function seenOf(
  { target_code, also, reading }: MappedColumn,
  effects?: MappingEffects,
): MappingEdit['expected'] {
  const { scale, date_order, decimal_mark, translations } = reading ?? {};
  return {
    fields: target_code ? [target_code, ...also.map(({ code }) => code)] : [],
    reading: { scale, date_order, decimal_mark, translations },
    displaced: effects?.displaced.map(({ column }) => column),
    edits: effects?.edits.state,
  };
}

/** Saves the choice for the firm, and runs the import again. After a clash, the screen shows the other value. */
export async function remap(body: MappingEdit): Promise<void> {
  try {
    await call(updateMapping, { body });
  } catch (error) {
    if (error instanceof CallError && error.status === 409) await refreshAnswers();
    throw error;
  }
}
