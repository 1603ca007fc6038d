import { z } from 'zod';
import { HubError } from '../error';
import { dataType, fieldText, isinList, typedValue } from './fields';

export const fieldTest = z.strictObject({
  data_type: dataType,
  field: fieldText,
  is: z
    .array(typedValue)
    .min(1, 'Give each condition at least one value.')
    .max(500)
    .describe('Any of these, each read like a typed value. Null or empty stands for no value'),
});
export type FieldTest = z.infer<typeof fieldTest>;

export const selection = z
  .strictObject({
    isins: isinList.nullish().describe('Only among these. Without it, among all'),
    where: z.array(fieldTest).max(20).nullish().describe('All of these must hold'),
    except: isinList.nullish(),
    universe: z.boolean().nullish().describe("Only among the ISINs of the firm's universe"),
  })
  .meta({ id: 'Selection', description: 'Which share classes are meant. An empty object means all' });
export type Selection = z.infer<typeof selection>;

/** A selection as a query parameter. */
export function selectionFromText(text: string): Selection {
  try {
    return selection.parse(
      JSON.parse(text, (_key, value: unknown) => (typeof value === 'string' ? value.replaceAll('\0', '') : value)),
    );
  } catch (error) {
    const cause = error instanceof z.ZodError ? error.issues[0]?.message : 'It is not valid JSON';
    throw new HubError(400, `The selection cannot be read. ${cause}`);
  }
}

/** A request's one selection. A list of `isins` beside it narrows it. */
export function selectionOf({
  selection,
  isins,
}: {
  selection?: Selection | null;
  isins?: string[] | null;
}): Selection {
  if (!isins) return selection ?? {};
  const allowed = selection?.isins && new Set(selection.isins);
  return { ...selection, isins: allowed ? isins.filter((isin) => allowed.has(isin)) : isins };
}
