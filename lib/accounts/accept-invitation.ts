import { and, eq, gt } from 'drizzle-orm';
import { database } from '@/db/database';
import { invitations } from '@/db/schema/accounts';
import { HubError } from '@/lib/contract/error';
import { logActivity } from './activity';
import { hashPassword, refuseCommonPassword } from './passwords';
import { tokenHash } from './tokens';
import { actorOf, createUser, findUser, lockAddress } from './users';

const INVALID = 'This invitation has expired, was revoked or was already used. Ask your firm admin for a new one.';

/** The link proves the address, so accepting verifies it and ends whatever else was registered under it. */
export async function joinFirm(token: string, password: string): Promise<void> {
  const db = await database();
  const isLive = and(eq(invitations.tokenHash, tokenHash(token)), gt(invitations.expiresAt, new Date()));
  const [found] = await db.select({ email: invitations.email }).from(invitations).where(isLive);
  if (!found) throw new HubError(400, INVALID);
  refuseCommonPassword(password, found.email);
  const passwordHash = await hashPassword(password);
  await db.transaction(async (tx) => {
    await lockAddress(tx, found.email);
    const [invitation] = await tx.delete(invitations).where(isLive).returning();
    if (!invitation) throw new HubError(400, INVALID);
    const { firmId, email, firstName, lastName, role } = invitation;
    if (await findUser(tx, email)) {
      throw new HubError(400, 'This address already has an account, and an account belongs to one firm.');
    }
    const user = await createUser(tx, { firmId, email, firstName, lastName, role, passwordHash });
    await logActivity(tx, actorOf(user), 'invitation.accept', { role });
  });
}
