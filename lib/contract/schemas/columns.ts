import { z } from 'zod';
import { KEY_FACTS } from '@/lib/standards/key-facts';
import { cellState, dataType, fieldInfo, fieldRef, fieldText } from './fields';

export const columnName = z.strictObject({
  data_type: dataType.optional().describe(`Without it, \`field\` is one of: ${Object.keys(KEY_FACTS).join(', ')}`),
  field: fieldText,
});
export type ColumnName = z.infer<typeof columnName>;

export const KEY_COLUMNS: ColumnName[] = Object.keys(KEY_FACTS).map((field) => ({ field }));

export const columnView = z
  .object({ name: columnName, label: z.string(), field: fieldInfo.describe('For a key fact, one that gives it') })
  .meta({ id: 'Column' });
export type ColumnView = z.infer<typeof columnView>;

export const listedCell = z
  .object({
    value: z.string(),
    shown: z.string().describe('As a person would say it'),
    state: cellState,
    field: fieldRef,
    stand_in: z.string().nullable().describe('For a key fact that comes from a related field, a word that says so'),
  })
  .meta({ id: 'ListedCell' });
export type ListedCell = z.infer<typeof listedCell>;
