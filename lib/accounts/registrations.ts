import { randomUUID } from 'node:crypto';
import { and, desc, eq, gt } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { registrations } from '@/db/schema/accounts';
import { firms } from '@/db/schema/firms';
import { logActivity } from './activity';
import { readingsOf, registrationHash } from './passwords';
import { actorOf, createUser } from './users';

export type RegistrationRow = typeof registrations.$inferSelect;

/** Newest first. */
export const openRegistrations = (db: Database, email: string): Promise<RegistrationRow[]> =>
  db
    .select()
    .from(registrations)
    .where(and(eq(registrations.email, email), gt(registrations.expiresAt, new Date())))
    .orderBy(desc(registrations.createdAt));

export async function registrationWithPassword(
  db: Database,
  email: string,
  typed: string,
): Promise<RegistrationRow | undefined> {
  const hashes = await Promise.all(readingsOf(typed).map((password) => registrationHash(email, password)));
  return (await openRegistrations(db, email)).find(({ passwordHash }) => hashes.includes(passwordHash));
}

/** Always a new firm: a company's name proves nothing, so it never joins one. */
export async function foundFirm(tx: Database, registration: RegistrationRow): Promise<void> {
  const { email, firstName, lastName, company, passwordHash } = registration;
  const firmId = randomUUID();
  await tx.insert(firms).values({ id: firmId, name: company });
  const user = await createUser(tx, { firmId, email, firstName, lastName, passwordHash, role: 'firm_admin' });
  await logActivity(tx, actorOf(user), 'firm.create', { name: company });
}
