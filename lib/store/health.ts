import { sql } from 'drizzle-orm';
import { database } from '@/db/database';

/** Throws when the database does not answer, which the route wrapper turns into a 503. */
export async function checkHealth(): Promise<{ status: 'ok' }> {
  await (await database()).execute(sql`select 1`);
  return { status: 'ok' };
}
