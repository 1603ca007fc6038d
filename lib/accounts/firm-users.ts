import { and, eq } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { invitations, users } from '@/db/schema/accounts';
import type { CurrentUser, User } from '@/lib/contract/endpoints/auth';
import type { UserChange } from '@/lib/contract/endpoints/firms';
import { HubError } from '@/lib/contract/error';
import { logActivity } from './activity';
import { administer, isActiveAdminOf } from './administer';
import { revokeKeysMadeBy } from './api-keys';
import type { Person } from './authorize';
import { endSessions } from './sessions';
import type { UserRow } from './users';

const describeUser = ({ id, email, firstName, lastName, role, isActive, totpSecret }: UserRow): User => ({
  id,
  email,
  first_name: firstName,
  last_name: lastName,
  role,
  is_active: isActive,
  has_second_factor: totpSecret !== null,
});

export const describeSelf = (person: Person): CurrentUser => ({
  id: person.userId,
  email: person.email,
  first_name: person.firstName,
  last_name: person.lastName,
  role: person.role,
  is_active: true,
  has_second_factor: person.hasSecondFactor,
  firm_name: person.firmName,
  second_factor_required: person.firmRequiresSecondFactor,
  recovery_codes_left: person.recoveryCodesLeft,
});

export async function listUsers({ firmId }: Person): Promise<User[]> {
  const rows = await inFirm(firmId, (tx) =>
    tx.select().from(users).where(eq(users.firmId, firmId)).orderBy(users.createdAt),
  );
  return rows.map(describeUser);
}

/** A key or an invitation would let a former admin back in. */
async function withdrawGrants(tx: Database, admin: Person, userId: string): Promise<void> {
  await revokeKeysMadeBy(tx, admin, userId);
  await tx.delete(invitations).where(and(eq(invitations.firmId, admin.firmId), eq(invitations.invitedBy, userId)));
}

async function logChanges(
  tx: Database,
  admin: Person,
  before: UserRow,
  { email, role, isActive }: UserRow,
): Promise<void> {
  if (role !== before.role) await logActivity(tx, admin, 'user.role', { email, role });
  if (isActive !== before.isActive)
    await logActivity(tx, admin, isActive ? 'user.reactivate' : 'user.deactivate', { email });
}

export async function userToChange(tx: Database, admin: Person, id: string): Promise<UserRow> {
  const [user] = await tx
    .select()
    .from(users)
    .where(and(eq(users.firmId, admin.firmId), eq(users.id, id)));
  if (!user) throw new HubError(404, 'Your firm has no such user.');
  if (user.role === 'super_admin' && admin.role !== 'super_admin') {
    throw new HubError(403, 'Only a super admin may change a super admin.');
  }
  return user;
}

export function changeFirmUser(admin: Person, id: string, change: UserChange): Promise<User> {
  return administer(admin, async (tx) => {
    const isTarget = and(eq(users.firmId, admin.firmId), eq(users.id, id));
    const before = await userToChange(tx, admin, id);
    const after = { ...before, role: change.role ?? before.role, isActive: change.is_active ?? before.isActive };
    await tx.update(users).set({ role: after.role, isActive: after.isActive }).where(isTarget);
    if ((await tx.$count(users, isActiveAdminOf(admin.firmId))) === 0) {
      throw new HubError(409, 'A firm needs at least one active admin. Make someone else an admin first.');
    }
    await logChanges(tx, admin, before, after);
    if (!after.isActive) await endSessions(tx, id);
    if (!after.isActive || after.role === 'user') await withdrawGrants(tx, admin, id);
    return describeUser(after);
  });
}
