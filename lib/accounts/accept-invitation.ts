import { and, eq, gt } from 'drizzle-orm';
import { type Database, database } from '@/db/database';
import { invitations, users } from '@/db/schema/accounts';
import { firms } from '@/db/schema/firms';
import { HubError } from '@/lib/contract/error';
import { logActivity } from './activity';
import { isAloneInEmptyFirm } from './empty-firm';
import { hashPassword, refuseCommonPassword } from './passwords';
import { endSessions } from './sessions';
import { tokenHash } from './tokens';
import { actorOf, createUser, dropClaims, findUser, lockAddress, type UserRow } from './users';

const INVALID = 'This invitation has expired, was revoked or was already used. Ask your firm admin for a new one.';
const TAKEN = 'This address already has an account in a firm with data or other users. An account belongs to one firm.';

const isLive = (token: string): ReturnType<typeof and> =>
  and(eq(invitations.tokenHash, tokenHash(token)), gt(invitations.expiresAt, new Date()));

/** Throws why the invitation cannot be accepted. `leavesFirm`: accepting deletes the invitee's own, empty firm. */
export async function checkInvitation(token: string): Promise<{ email: string; leavesFirm: boolean }> {
  const db = await database();
  const [found] = await db.select({ email: invitations.email }).from(invitations).where(isLive(token));
  if (!found) throw new HubError(400, INVALID);
  const holder = await findUser(db, found.email);
  if (holder && !(await isAloneInEmptyFirm(db, holder))) throw new HubError(400, TAKEN);
  return { email: found.email, leavesFirm: holder !== undefined };
}

/** The user's row moves, and so keeps its second factor: a mailed link must not get round that. */
async function leaveEmptyFirm(
  tx: Database,
  user: UserRow,
  change: Pick<UserRow, 'firmId' | 'role' | 'passwordHash'>,
): Promise<UserRow> {
  // This lock waits for, and then holds off, every new row that refers to the firm.
  await tx.select({ id: firms.id }).from(firms).where(eq(firms.id, user.firmId)).for('update');
  if (user.firmId === change.firmId || !(await isAloneInEmptyFirm(tx, user))) throw new HubError(400, TAKEN);
  await endSessions(tx, user.id);
  await tx.update(users).set(change).where(eq(users.id, user.id));
  await tx.delete(firms).where(eq(firms.id, user.firmId));
  await dropClaims(tx, user.email);
  return { ...user, ...change };
}

/** The link proves the address, so accepting verifies it and ends whatever else was registered under it. */
export async function joinFirm(token: string, password: string): Promise<void> {
  const { email } = await checkInvitation(token);
  refuseCommonPassword(password, email);
  const passwordHash = await hashPassword(password);
  await (await database()).transaction(async (tx) => {
    await lockAddress(tx, email);
    const [invitation] = await tx.delete(invitations).where(isLive(token)).returning();
    if (!invitation) throw new HubError(400, INVALID);
    const { firmId, firstName, lastName, role } = invitation;
    const holder = await findUser(tx, email);
    const user = holder
      ? await leaveEmptyFirm(tx, holder, { firmId, role, passwordHash })
      : await createUser(tx, { firmId, email, firstName, lastName, role, passwordHash });
    await logActivity(tx, actorOf(user), 'invitation.accept', { role });
  });
}
