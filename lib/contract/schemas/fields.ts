import { z } from 'zod';
import { DATA_TYPES, FIELD_TYPES, UNITS } from '@/lib/standards/types';

export const dataType = z.enum(DATA_TYPES).meta({ id: 'DataType' });

export const isinText = z.string().trim().toUpperCase().max(40);

export const isinList = z.array(isinText).max(250_000);

export const fieldText = z.string().trim().min(1).max(200).describe("A field's key or official code");

/** A value as a user would type it. Null and the empty string clear the field. */
export const typedValue = z
  .union([z.string().max(50_000), z.number(), z.boolean(), z.null()])
  .transform((value) => (value === null ? '' : String(value).trim()));

export const previewState = z.string().describe('Stands for the values that this was worked out from');

export const expectedState = z
  .string()
  .max(2_100_000)
  .optional()
  .describe("The preview's `state`. If a value has changed since, the answer is 409 and names it");

export const cellState = z.enum(['ok', 'empty', 'held', 'invalid']).describe('Only `ok` is exported');

export const fieldRef = z
  .object({ data_type: dataType, key: z.string(), code: z.string(), label: z.string() })
  .meta({ id: 'FieldRef' });
export type FieldRef = z.infer<typeof fieldRef>;

export const fieldInfo = fieldRef
  .extend({
    section: z.string().describe("The section's title"),
    type: z.enum(FIELD_TYPES),
    unit: z.enum(UNITS).optional().describe('`fraction`: 0.015 is 1.5%'),
    codes: z.array(z.object({ value: z.string(), label: z.string().optional() })).optional(),
    min: z.number().optional(),
    max: z.number().optional(),
    max_length: z.number().optional(),
    separator: z.string().optional().describe('Present when several values may be joined by it'),
    qualified_by: z.enum(['country', 'language']).optional().describe('The key takes one in brackets: `key(DE)`'),
    editable: z.boolean().describe('False for the cells that the product fills'),
  })
  .meta({ id: 'Field' });
export type FieldInfo = z.infer<typeof fieldInfo>;

/** `true` or `false` in a query. */
export const queryFlag = z.union([z.boolean(), z.stringbool()]).optional();

export const pageQuery = (usual: number) => ({
  limit: z.coerce.number<number>().int().min(1).max(1000).default(usual),
  offset: z.coerce.number<number>().int().min(0).max(1e9).default(0),
});

export const done = z.object({ success: z.literal(true) });
