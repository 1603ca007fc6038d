import { and, eq, gt, isNotNull, sql } from 'drizzle-orm';
import { database } from '@/db/database';
import { apiKeys, sessions, users } from '@/db/schema/accounts';
import { firms } from '@/db/schema/firms';
import type { Access } from '@/lib/contract/endpoint';
import { HubError } from '@/lib/contract/error';
import { sessionIdOf } from './session-token';
import { API_KEY_PREFIX, tokenHash } from './tokens';

/** Whoever acts on a firm's data: a user or an API key. */
export interface Actor {
  firmId: string;
  /** The user's email, or `API key <name>`. Stored as "who" in lineage and in the activity log. */
  name: string;
  userId: string | null;
  isAdmin: boolean;
}

export interface Person extends Actor {
  userId: string;
  sessionId: string;
  email: string;
  firstName: string;
  lastName: string;
  role: typeof users.$inferSelect.role;
  firmName: string;
  hasSecondFactor: boolean;
  recoveryCodesLeft: number;
  firmRequiresSecondFactor: boolean;
}

/** Such a user can only set one up, or log out. */
export const lacksSecondFactor = (person: Person): boolean =>
  person.firmRequiresSecondFactor && !person.hasSecondFactor;

/** A key's last use is recorded this coarsely, so that a busy script doesn't write on every call. */
const KEY_USE_PRECISION_MS = 60_000;

export const bearerOf = (request: Request): string =>
  /^Bearer +(\S+)$/i.exec(request.headers.get('authorization') ?? '')?.[1] ?? '';

/** The active user whose live session the token names. */
export async function personOf(token: string | undefined): Promise<Person | null> {
  const sessionId = await sessionIdOf(token);
  if (!sessionId) return null;
  const { id: userId, firmId, email, firstName, lastName, role } = users;
  const secondFactor = {
    hasSecondFactor: isNotNull(users.totpSecret).mapWith(Boolean),
    recoveryCodesLeft: sql<number>`cardinality(${users.recoveryHashes})`,
    firmRequiresSecondFactor: firms.requiresSecondFactor,
  };
  const [user] = await (await database())
    .select({ userId, firmId, email, firstName, lastName, role, firmName: firms.name, ...secondFactor })
    .from(sessions)
    .innerJoin(users, eq(userId, sessions.userId))
    .innerJoin(firms, eq(firms.id, firmId))
    .where(and(eq(sessions.id, sessionId), gt(sessions.expiresAt, new Date()), eq(users.isActive, true)));
  return user ? { ...user, sessionId, name: user.email, isAdmin: user.role !== 'user' } : null;
}

async function keyHolderOf(token: string): Promise<Actor | null> {
  const db = await database();
  const [key] = await db
    .select()
    .from(apiKeys)
    .where(eq(apiKeys.keyHash, tokenHash(token)));
  if (!key) return null;
  if (Date.now() - (key.lastUsedAt?.getTime() ?? 0) > KEY_USE_PRECISION_MS) {
    await db.update(apiKeys).set({ lastUsedAt: new Date() }).where(eq(apiKeys.id, key.id));
  }
  return { firmId: key.firmId, name: `API key ${key.name}`, userId: null, isAdmin: false };
}

/** Reads the Authorization header alone. A browser never adds that by itself, so no other site can act for a user. */
export async function authorize(request: Request, access: Exclude<Access, 'public'>): Promise<Actor | Person> {
  const token = bearerOf(request);
  const isKey = token.startsWith(API_KEY_PREFIX);
  const person = isKey ? null : await personOf(token);
  const actor = isKey ? await keyHolderOf(token) : person;
  if (!actor) {
    const detail = token ? 'Your session or API key is no longer valid. Please log in again.' : 'Please log in first.';
    throw new HubError(401, detail, { 'www-authenticate': 'Bearer' });
  }
  if (access !== 'member' && !person) {
    throw new HubError(403, 'An API key gives access to fund data only. Log in as a user to do this.');
  }
  if (access !== 'session' && person && lacksSecondFactor(person)) {
    throw new HubError(403, 'Your firm requires a second factor. Open the Data Hub again to set it up.');
  }
  if (access === 'admin' && !actor.isAdmin) throw new HubError(403, 'Only a firm admin may do this.');
  return actor;
}
