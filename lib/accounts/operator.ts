import { eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { type Database, database, noteErased } from '@/db/database';
import { links, registrations, users } from '@/db/schema/accounts';
import { firms } from '@/db/schema/firms';
import { HubError } from '@/lib/contract/error';
import { logActivity } from './activity';
import { clearSecondFactor } from './second-factor/firm';
import { findUser } from './users';

/** The only way to this role. It has a firm admin's rights, in its own firm alone, and firm admins cannot remove it. */
export async function grantSuperAdmin(address: string): Promise<void> {
  const email = address.trim().toLowerCase();
  await (await database()).transaction(async (tx) => {
    const [user] = await tx.update(users).set({ role: 'super_admin' }).where(eq(users.email, email)).returning();
    if (!user) throw new HubError(404, `No verified account has the address ${email}.`);
    await logActivity(tx, { firmId: user.firmId, name: 'Operator' }, 'user.role', { email, role: 'super_admin' });
  });
}

/** For a firm's only admin, who has lost both the app and the recovery codes. */
export async function resetSecondFactor(address: string): Promise<void> {
  await (await database()).transaction(async (tx) => {
    const user = await findUser(tx, address.trim().toLowerCase());
    if (!user) throw new HubError(404, `No verified account has the address ${address}.`);
    await clearSecondFactor(tx, 'Operator', user);
  });
}

async function firmIdOf(tx: Database, idOrEmail: string): Promise<string> {
  if (z.guid().safeParse(idOrEmail).success) return idOrEmail;
  const user = await findUser(tx, idOrEmail);
  if (!user || user.role === 'user') throw new HubError(404, `No firm has an admin with the address ${idOrEmail}.`);
  return user.firmId;
}

/** Deletes a firm with its users and all of its data, for good. */
export async function eraseFirm(firmIdOrAdminEmail: string): Promise<{ id: string; name: string }> {
  return (await database()).transaction(async (tx) => {
    const id = await firmIdOf(tx, firmIdOrAdminEmail.trim().toLowerCase());
    // These two know an address but no firm, so the cascade misses them.
    const addresses = tx.select({ email: users.email }).from(users).where(eq(users.firmId, id));
    for (const table of [links, registrations]) await tx.delete(table).where(inArray(table.email, addresses));
    const [firm] = await tx.delete(firms).where(eq(firms.id, id)).returning({ id: firms.id, name: firms.name });
    if (!firm) throw new HubError(404, `No firm has the id ${id}.`);
    await noteErased();
    return firm;
  });
}
