import { eq, sql } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { links, registrations, users } from '@/db/schema/accounts';
import type { Actor } from './authorize';

export type UserRow = typeof users.$inferSelect;

export const actorOf = ({ firmId, email }: UserRow): Pick<Actor, 'firmId' | 'name'> => ({ firmId, name: email });

/** Looks across firms, so it needs the owner's connection. */
export async function findUser(db: Database, email: string): Promise<UserRow | undefined> {
  const [user] = await db.select().from(users).where(eq(users.email, email));
  return user;
}

/** Whatever settles who holds an address takes this lock, so that of two links opened at once only one counts. */
export async function lockAddress(tx: Database, email: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`address ${email}`}, 0))`);
}

/** Once the owner has set a password, no other registration or mailed link for the address may work. */
export async function dropClaims(tx: Database, email: string): Promise<void> {
  for (const table of [links, registrations]) await tx.delete(table).where(eq(table.email, email));
}

/** For an address that was just proved, under `lockAddress`. */
export async function createUser(tx: Database, values: typeof users.$inferInsert): Promise<UserRow> {
  const [user] = await tx.insert(users).values(values).returning();
  await dropClaims(tx, values.email);
  return user as UserRow;
}
