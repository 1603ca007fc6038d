import { randomUUID } from 'node:crypto';
import { and, eq, ne } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { sessions } from '@/db/schema/accounts';
import type { Person } from './authorize';
import { expiryOf } from './lifetimes';
import { sessionToken } from './session-token';
import type { UserRow } from './users';

/** Returns the session's token. */
export async function startSession(tx: Database, user: UserRow): Promise<string> {
  const id = randomUUID();
  await tx.insert(sessions).values({ id, firmId: user.firmId, userId: user.id, expiresAt: expiryOf('session') });
  return sessionToken(user.id, id);
}

export async function endSessions(tx: Database, userId: string, exceptId?: string): Promise<void> {
  await tx.delete(sessions).where(and(eq(sessions.userId, userId), exceptId ? ne(sessions.id, exceptId) : undefined));
}

export async function logOut({ firmId, sessionId }: Person): Promise<void> {
  await inFirm(firmId, (tx) => tx.delete(sessions).where(and(eq(sessions.firmId, firmId), eq(sessions.id, sessionId))));
}
