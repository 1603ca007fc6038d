import { z } from 'zod';
import { HubError } from '../error';
import { columnName } from './columns';
import { isinList, typedValue } from './fields';

export const fieldTest = columnName
  .extend({
    is: z
      .array(typedValue)
      .max(500)
      .optional()
      .describe('Any of these, each read like a typed value. Null or empty stands for no value'),
    from: typedValue.optional().describe('Or a number or date from this one on'),
    to: typedValue.optional().describe('And up to this one'),
  })
  .refine(({ is, from, to }) => is?.length || from || to, 'Give each condition at least one value.');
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
