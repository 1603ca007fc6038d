import { z } from 'zod';
import { TOPICS } from '@/lib/standards/watched';
import { endpoint } from '../endpoint';
import { done, isinText, pageQuery } from '../schemas/fields';
import { importId } from '../schemas/import';
import { importChanges } from './imports';

const common = { tag: 'Universe', access: 'member', path: '/api/universe' } as const;
const count = z.number().int();

export const MOST_UNIVERSE_ROWS = 50_000;
export const LONGEST_UNIVERSE_TEXT = 200;

const optionalText = z
  .string()
  .trim()
  .max(LONGEST_UNIVERSE_TEXT)
  .nullish()
  .transform((text) => text || null);

const given = z.object({
  reference: optionalText.describe("The firm's own product number, as text"),
  sender: optionalText.describe('Who owes its data. A new name becomes a sender'),
});

const universeRow = z
  .object({ isin: z.string(), reference: z.string().nullable(), sender: z.string().nullable() })
  .meta({ id: 'UniverseRow' });
export type UniverseRow = z.infer<typeof universeRow>;

export const universeQuery = z.object({
  search: z.string().trim().max(200).optional().describe('Part of an ISIN, a reference or a sender'),
  ...pageQuery(50),
});
export type UniverseQuery = z.infer<typeof universeQuery>;

export const universePage = z.object({
  rows: z.array(universeRow.extend({ fund_name: z.string().nullable(), has_data: z.boolean() })),
  total: count,
});
export type UniversePage = z.infer<typeof universePage>;

export const getUniverse = endpoint({
  ...common,
  method: 'GET',
  summary: 'The ISINs that the firm sells',
  query: universeQuery,
  answer: universePage,
});

export const putUniverse = endpoint({
  ...common,
  method: 'PUT',
  summary: 'Replace the universe. No record changes, and an empty list ends it',
  body: z.object({ rows: z.array(given.extend({ isin: isinText })).max(MOST_UNIVERSE_ROWS) }),
  answer: z.object({ total: count, added: count, changed: count, dropped: count }),
});

const ofIsin = { ...common, path: '/api/universe/{isin}', params: z.object({ isin: isinText }), answer: done } as const;

export const putUniverseRow = endpoint({
  ...ofIsin,
  method: 'PUT',
  summary: 'Add one ISIN to the universe, or replace its reference and sender',
  body: given.extend({ is_new: z.boolean().optional().describe('Answer 409 if the universe has the ISIN') }),
});

export const deleteUniverseRow = endpoint({
  ...ofIsin,
  method: 'DELETE',
  summary: 'Take one ISIN out of the universe. Its records stay',
});

const columnName = z.string().max(1000).optional();

export const universeColumns = z.object({ isin: columnName, reference: columnName, sender: columnName });
export type UniverseColumns = z.infer<typeof universeColumns>;

export const universePreview = z.object({
  columns: z.array(z.string()),
  chosen: universeColumns.describe('The columns that were read'),
  rows: z.array(universeRow).describe('To send to `PUT /api/universe`. Without its column, a stored value stays'),
  added: z.array(z.string()),
  changed: z.array(z.string()).describe('The ISINs that get another reference or sender'),
  dropped: z.array(z.string()),
  new_senders: z.array(z.string()),
  problems: z.array(z.string()).describe('The rows and sheets that were not taken, each with its cause'),
});
export type UniversePreview = z.infer<typeof universePreview>;

export const previewUniverse = endpoint({
  ...common,
  method: 'POST',
  path: '/api/universe/preview',
  summary: 'Read a list of ISINs, and compare it with the universe. Nothing changes',
  description: 'The body is the file. A parameter names a column in place of the one found, or is empty for none.',
  query: universeColumns,
  encoding: 'binary',
  body: z.custom<Blob>(),
  answer: universePreview,
});

export const universeChanges = z.object({
  rows: z.array(
    importChanges.shape.rows.element
      .omit({ added: true })
      .extend({ topic: z.enum(TOPICS), reference: z.string().nullable() }),
  ),
  total: count,
  isins: z.record(z.enum(TOPICS), count).describe('How many ISINs have a change of each kind'),
});
export type UniverseChanges = z.infer<typeof universeChanges>;

export const getUniverseChanges = endpoint({
  ...common,
  method: 'GET',
  path: '/api/imports/{id}/universe-changes',
  summary: "An import's changes inside the universe to closure, risk class, target market and costs, in that order",
  params: importId,
  query: z.object(pageQuery(25)),
  answer: universeChanges,
});
