import { eq } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { users } from '@/db/schema/accounts';
import { firms } from '@/db/schema/firms';
import { HubError } from '@/lib/contract/error';
import { logActivity } from '../activity';
import { administer } from '../administer';
import type { Person } from '../authorize';
import { userToChange } from '../firm-users';
import { endSessions } from '../sessions';
import type { UserRow } from '../users';
import { NO_SECOND_FACTOR } from './codes';

/** It applies at once, to open sessions too: whoever has no second factor can do nothing but set one up. */
export async function setRequirement(admin: Person, required: boolean): Promise<void> {
  if (required && !admin.hasSecondFactor) {
    throw new HubError(409, 'Set up your own second factor first, from the Account menu.');
  }
  await administer(admin, async (tx) => {
    await tx.update(firms).set({ requiresSecondFactor: required }).where(eq(firms.id, admin.firmId));
    await logActivity(tx, admin, required ? 'second_factor.require' : 'second_factor.waive', {});
  });
}

/** For a lost phone, which may still hold a session. */
export async function clearSecondFactor(tx: Database, who: string, { id, firmId, email }: UserRow): Promise<void> {
  await tx.update(users).set(NO_SECOND_FACTOR).where(eq(users.id, id));
  await endSessions(tx, id);
  await logActivity(tx, { firmId, name: who }, 'second_factor.reset', { email });
}

export async function resetForColleague(admin: Person, id: string): Promise<void> {
  await administer(admin, async (tx) => {
    const user = await userToChange(tx, admin, id);
    // A session alone must not be enough to remove its own second factor.
    if (user.id === admin.userId) throw new HubError(409, 'Change your own second factor from the Account menu.');
    await clearSecondFactor(tx, admin.name, user);
  });
}
