import { sql } from 'drizzle-orm';
import { boolean, type PgPolicy, pgPolicy, pgRole, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';

/** The role that `inFirm` takes. It owns nothing, so row-level security binds it. */
const firmRole = pgRole('hub_firm').existing();

const isOwn = (column: string): string => `${column} = nullif(current_setting('hub.firm_id', true), '')::uuid`;

const policy = (using: string, withCheck: string): PgPolicy =>
  pgPolicy('own_firm_only', { to: firmRole, using: sql.raw(using), withCheck: sql.raw(withCheck) });

/** Confines a table to the firm of the transaction. The role has rights only on tables with this policy. */
export const ownFirmOnly = (column = 'firm_id'): PgPolicy => policy(isOwn(column), isOwn(column));

/** Like `ownFirmOnly`, and hides the rows whose `column` names a draft that is not published. */
export const ownAndPublishedOnly = (column: string): PgPolicy =>
  policy(
    `${isOwn('firm_id')} and (${column} = any(array(select id from drafts where is_hidden))) is not true`,
    isOwn('firm_id'),
  );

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
