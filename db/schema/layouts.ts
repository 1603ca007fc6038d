import { json, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { firmId, ownFirmOnly } from './firms';

export const layouts = pgTable(
  'layouts',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    firmId: firmId(),
    name: text('name').notNull(),
    /** Its columns and notation, as the API takes them. */
    definition: json('definition').notNull(),
  },
  (table) => [unique('layouts_by_name').on(table.firmId, table.name), ownFirmOnly()],
);
