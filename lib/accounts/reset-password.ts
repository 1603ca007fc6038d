import { eq } from 'drizzle-orm';
import { type Database, database } from '@/db/database';
import { users } from '@/db/schema/accounts';
import { HubError } from '@/lib/contract/error';
import { logActivity } from './activity';
import { findLink, spendLink } from './links';
import { hashPassword, refuseCommonPassword } from './passwords';
import { foundFirm, openRegistrations } from './registrations';
import { endSessions } from './sessions';
import { actorOf, dropClaims, findUser, type UserRow } from './users';

const INVALID = 'Invalid reset token';

async function replacePassword(tx: Database, user: UserRow, passwordHash: string): Promise<void> {
  if (!user.isActive) throw new HubError(400, INVALID);
  await tx.update(users).set({ passwordHash }).where(eq(users.id, user.id));
  await endSessions(tx, user.id);
  await dropClaims(tx, user.email);
  await logActivity(tx, actorOf(user), 'password.reset', {});
}

/** Throws if the link is dead, so that its page can say so before a password is chosen. */
export async function checkResetLink(token: string): Promise<void> {
  if (await findLink(await database(), 'reset', token)) return;
  throw new HubError(400, `${INVALID}. The link has expired or was already used. Please request a new one.`);
}

/** The link proves the address, so it also completes a registration that was never verified. Returns the address. */
export async function resetPasswordByLink(token: string, password: string): Promise<string> {
  const db = await database();
  const link = await findLink(db, 'reset', token);
  if (!link) throw new HubError(400, INVALID);
  refuseCommonPassword(password, link.email);
  const passwordHash = await hashPassword(password);
  await db.transaction(async (tx) => {
    if (!(await spendLink(tx, link))) throw new HubError(400, INVALID);
    const user = await findUser(tx, link.email);
    if (user) return replacePassword(tx, user, passwordHash);
    const [newest] = await openRegistrations(tx, link.email);
    if (!newest) throw new HubError(400, INVALID);
    await foundFirm(tx, { ...newest, passwordHash });
  });
  return link.email;
}
