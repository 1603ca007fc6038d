import { index, integer, json, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { StandardId } from '@/lib/standards/types';
import { firmId, ownFirmOnly } from './firms';
import { isin } from './hub';

/** The ISINs that a firm sells, whether or not anything has arrived for them. */
export const universe = pgTable(
  'universe',
  {
    firmId: firmId(),
    isin: isin('isin').notNull(),
    /** The firm's own product number. */
    reference: text('reference'),
    /** The name of the sender who owes its data. */
    sender: text('sender'),
  },
  (table) => [
    primaryKey({ columns: [table.firmId, table.isin] }),
    index('universe_by_sender').on(table.firmId, table.sender),
    ownFirmOnly(),
  ],
);

/** Where an ISIN of the universe stands in one standard. */
export type Owed = 'absent' | 'faulty' | 'faulty_and_stale' | 'stale' | 'current' | 'closed';

export interface Tally {
  sender: string | null;
  owed: Owed;
  isins: number;
}

export const universeState = pgTable(
  'universe_state',
  {
    firmId: firmId().primaryKey(),
    /** Rises with every change to the universe. */
    revision: integer('revision').notNull().default(0),
    /** Kept so that a page of coverage need not count the ISINs. */
    size: integer('size').notNull().default(0),
    ageLimitMonths: integer('age_limit_months').notNull().default(12),
    /** The last counts for chasing, each with the revisions and the day for which they hold. */
    tallies: json('tallies').$type<Partial<Record<StandardId, { stamp: string; rows: Tally[] }>>>(),
  },
  () => [ownFirmOnly()],
);
