import { and, eq, ne } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { users } from '@/db/schema/accounts';
import { firms } from '@/db/schema/firms';
import { HubError } from '@/lib/contract/error';
import type { Person } from './authorize';

export const isActiveAdminOf = (firmId: string): ReturnType<typeof and> =>
  and(eq(users.firmId, firmId), eq(users.isActive, true), ne(users.role, 'user'));

/**
 * One change to a firm's accounts at a time, by someone who is still an admin when their turn comes. It locks the firm's
 * row rather than take `changeFirm`'s lock, so that a deactivation never waits for a long import.
 */
export function administer<T>({ firmId, userId }: Person, work: (tx: Database) => Promise<T>): Promise<T> {
  return inFirm(firmId, async (tx) => {
    await tx.select({ id: firms.id }).from(firms).where(eq(firms.id, firmId)).for('no key update');
    const isAdmin = await tx.$count(users, and(isActiveAdminOf(firmId), eq(users.id, userId)));
    if (!isAdmin) throw new HubError(403, 'Only a firm admin may do this.');
    return work(tx);
  });
}
