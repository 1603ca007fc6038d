import { and, eq } from 'drizzle-orm';
import { database, inFirm } from '@/db/database';
import { invitations } from '@/db/schema/accounts';
import type { Invitation, Invitee } from '@/lib/contract/endpoints/firms';
import { HubError } from '@/lib/contract/error';
import { logActivity } from './activity';
import { administer } from './administer';
import type { Person } from './authorize';
import { isAloneInEmptyFirm } from './empty-firm';
import { expiryOf } from './lifetimes';
import { sendMail } from './mail/send';
import { cannotJoinMail, invitationMail } from './mail/texts';
import { limitInvitations } from './rate-limits';
import { newToken, tokenHash } from './tokens';
import { findUser } from './users';

const UNKNOWN = 'Your firm has no such invitation.';

const ownInvitation = ({ firmId }: Person, id: string): ReturnType<typeof and> =>
  and(eq(invitations.firmId, firmId), eq(invitations.id, id));

function describe(row: typeof invitations.$inferSelect): Invitation {
  const { id, email, role, expiresAt } = row;
  const status = !row.isMailed ? 'not_sent' : expiresAt < new Date() ? 'expired' : 'pending';
  return {
    id,
    email,
    first_name: row.firstName,
    last_name: row.lastName,
    role,
    status,
    expires_at: expiresAt.toISOString(),
  };
}

export async function listInvitations({ firmId }: Person): Promise<Invitation[]> {
  const rows = await inFirm(firmId, (tx) =>
    tx.select().from(invitations).where(eq(invitations.firmId, firmId)).orderBy(invitations.createdAt),
  );
  return rows.map(describe);
}

/**
 * Anyone can become an admin, so inviting another firm's user looks like any other invitation. Only the mail differs.
 * An invitation that was mailed before stays as it is, link included, until the new mail has gone out.
 */
export async function invite(admin: Person, invitee: Invitee): Promise<void> {
  const { email, role, first_name: firstName, last_name: lastName } = invitee;
  const db = await database();
  const holder = await findUser(db, email);
  if (holder?.firmId === admin.firmId) throw new HubError(409, `${email} is already a user of your firm.`);
  await limitInvitations(admin, email);
  const token = newToken();
  const link = { tokenHash: tokenHash(token), expiresAt: expiryOf('invitation') };
  const terms = { ...link, firstName, lastName, role, invitedBy: admin.userId };
  await administer(admin, async (tx) => {
    await tx
      .insert(invitations)
      .values({ ...terms, firmId: admin.firmId, email })
      .onConflictDoUpdate({
        target: [invitations.firmId, invitations.email],
        set: terms,
        setWhere: eq(invitations.isMailed, false),
      });
    await logActivity(tx, admin, 'invitation.send', { email, role });
  });
  const mayJoin = !holder || (await isAloneInEmptyFirm(db, holder));
  await sendMail(mayJoin ? invitationMail(email, token, admin) : cannotJoinMail(email, admin));
  await administer(admin, (tx) =>
    tx
      .update(invitations)
      .set({ ...terms, isMailed: true })
      .where(and(eq(invitations.firmId, admin.firmId), eq(invitations.email, email))),
  );
}

export async function inviteAgain(admin: Person, id: string): Promise<void> {
  const [row] = await inFirm(admin.firmId, (tx) => tx.select().from(invitations).where(ownInvitation(admin, id)));
  if (!row) throw new HubError(404, UNKNOWN);
  await invite(admin, describe(row));
}

export function withdrawInvitation(admin: Person, id: string): Promise<void> {
  return administer(admin, async (tx) => {
    const [row] = await tx.delete(invitations).where(ownInvitation(admin, id)).returning();
    if (!row) throw new HubError(404, UNKNOWN);
    await logActivity(tx, admin, 'invitation.revoke', { email: row.email });
  });
}
