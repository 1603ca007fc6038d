import { eq, sql } from 'drizzle-orm';
import { type Database, selectRows } from '@/db/database';
import { users } from '@/db/schema/accounts';
import type { UserRow } from './users';

/** What a firm has from being registered and looked around in. A row in any other table is data that could be lost. */
const BOOKKEEPING = ['users', 'sessions', 'activity', 'invitations', 'firm_state', 'jobs', 'upload_results'];

/** Whether the user's firm has no one else and holds nothing, as when an invited person registered instead. */
export async function isAloneInEmptyFirm(db: Database, { firmId }: UserRow): Promise<boolean> {
  if ((await db.$count(users, eq(users.firmId, firmId))) > 1) return false;
  const tables = await selectRows<{ name: string }>(
    db,
    sql`select table_name as name from information_schema.columns
        where table_schema = current_schema() and column_name = 'firm_id'`,
  );
  const rowsOfFirm = tables
    .filter(({ name }) => !BOOKKEEPING.includes(name))
    .map(({ name }) => sql`select 1 from ${sql.identifier(name)} where firm_id = ${firmId}`);
  return (await selectRows(db, sql`${sql.join(rowsOfFirm, sql` union all `)} limit 1`)).length === 0;
}
