import { and, eq } from 'drizzle-orm';
import { database } from '@/db/database';
import { users } from '@/db/schema/accounts';
import { HubError } from '@/lib/contract/error';
import { logActivity } from './activity';
import type { Person } from './authorize';
import { hashPassword, isPassword, refuseCommonPassword } from './passwords';
import { limitPasswordChanges } from './rate-limits';
import { endSessions } from './sessions';
import { dropClaims, findUser, lockAddress, type UserRow } from './users';

/** Not a 401, which would tell the client that its session has ended. */
const wrongPassword = (): HubError => new HubError(400, 'The current password is not correct.');

/** A session alone, as in an unattended browser, must not be enough to change how its user logs in. */
export async function confirmPassword(person: Person, typed: string): Promise<UserRow> {
  await limitPasswordChanges(person);
  const user = await findUser(await database(), person.email);
  if (!user || !(await isPassword(user.passwordHash, typed))) throw wrongPassword();
  return user;
}

export async function changeOwnPassword(person: Person, current: string, password: string): Promise<void> {
  refuseCommonPassword(password, person.email);
  const user = await confirmPassword(person, current);
  const passwordHash = await hashPassword(password);
  await (await database()).transaction(async (tx) => {
    await lockAddress(tx, user.email);
    const isUnchanged = and(eq(users.id, user.id), eq(users.passwordHash, user.passwordHash));
    const changed = await tx.update(users).set({ passwordHash }).where(isUnchanged).returning({ id: users.id });
    if (changed.length === 0) throw wrongPassword();
    await endSessions(tx, user.id, person.sessionId);
    await dropClaims(tx, user.email);
    await logActivity(tx, person, 'password.change', {});
  });
}
