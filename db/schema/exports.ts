import { jsonb, pgTable } from 'drizzle-orm/pg-core';
import { firmId, ownFirmOnly } from './firms';

export const exportSettings = pgTable(
  'export_settings',
  {
    firmId: firmId().primaryKey(),
    /** Who the firm's files name as their producer. Null keeps those of the uploaded files. */
    producer: jsonb('producer').$type<{ name: string; lei?: string | null; email?: string | null }>(),
    /** The last choices in the export dialog, by standard. */
    choices: jsonb('choices').$type<Record<string, unknown>>().notNull().default({}),
  },
  () => [ownFirmOnly()],
);
