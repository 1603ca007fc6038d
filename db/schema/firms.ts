import { sql } from 'drizzle-orm';
import { boolean, type PgPolicy, pgPolicy, pgRole, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';

/** The role that `inFirm` takes. It owns nothing, so row-level security binds it. */
const firmRole = pgRole('hub_firm').existing();

/** Confines a table to the firm of the transaction. The role has rights only on tables with this policy. */
export function ownFirmOnly(column = 'firm_id'): PgPolicy {
  const isOwn = sql.raw(`${column} = nullif(current_setting('hub.firm_id', true), '')::uuid`);
  return pgPolicy('own_firm_only', { to: firmRole, using: isOwn, withCheck: isOwn });
}

export const createdAt = () => timestamp('created_at', { withTimezone: true }).notNull().defaultNow();

export const firms = pgTable(
  'firms',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    name: text('name').notNull(),
    requiresSecondFactor: boolean('requires_second_factor').notNull().default(false),
    createdAt: createdAt(),
  },
  () => [ownFirmOnly('id')],
);

export const firmId = () =>
  uuid('firm_id')
    .notNull()
    .references(() => firms.id, { onDelete: 'cascade' });
