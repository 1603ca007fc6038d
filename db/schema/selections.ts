import { json, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { firmId, ownFirmOnly } from './firms';

export const selections = pgTable(
  'selections',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    firmId: firmId(),
    name: text('name').notNull(),
    /** As the API takes it. */
    selection: json('selection').notNull(),
    who: text('who').notNull(),
  },
  (table) => [unique().on(table.firmId, table.name), ownFirmOnly()],
);
