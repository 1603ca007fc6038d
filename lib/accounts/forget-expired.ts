import { lt } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { links, rateLimits, registrations, sessions } from '@/db/schema/accounts';

/** Runs with each registration and login, as a serverless host keeps no timer alive. */
export async function forgetExpired(db: Database): Promise<void> {
  const now = new Date();
  for (const table of [links, registrations, sessions]) await db.delete(table).where(lt(table.expiresAt, now));
  await db.delete(rateLimits).where(lt(rateLimits.expire, now.getTime()));
}
