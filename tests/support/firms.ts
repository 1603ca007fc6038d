import { randomUUID } from 'node:crypto';
import { database } from '@/db/database';
import { firms } from '@/db/schema/firms';
import { type Person, personOf } from '@/lib/accounts/authorize';
import { startSession } from '@/lib/accounts/sessions';
import { createUser } from '@/lib/accounts/users';

/** A user with a live session, whose token works as a bearer in calls to route handlers. */
export type SignedIn = Person & { token: string };

export const newEmail = () => `user-${randomUUID()}@example.com`;

/** A verified user, made straight in the database. No password opens the account. */
export async function newUser(firmId: string, role: Person['role'] = 'user'): Promise<SignedIn> {
  const db = await database();
  const user = await createUser(db, {
    firmId,
    role,
    email: newEmail(),
    firstName: 'Test',
    lastName: 'User',
    passwordHash: '',
  });
  const token = await startSession(db, user);
  return { ...((await personOf(token)) as Person), token };
}

/** A new firm's admin. */
export async function newFirm(name = 'Larch Asset Management'): Promise<SignedIn> {
  const id = randomUUID();
  await (await database()).insert(firms).values({ id, name });
  return newUser(id, 'firm_admin');
}
