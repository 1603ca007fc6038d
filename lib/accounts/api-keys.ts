import { and, eq, type SQL } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { apiKeys, users } from '@/db/schema/accounts';
import type { ApiKey, NewApiKey } from '@/lib/contract/endpoints/firms';
import { HubError } from '@/lib/contract/error';
import { logActivity } from './activity';
import { administer } from './administer';
import type { Person } from './authorize';
import { API_KEY_PREFIX, newToken, tokenHash } from './tokens';

export async function listApiKeys({ firmId }: Person): Promise<ApiKey[]> {
  const rows = await inFirm(firmId, (tx) =>
    tx
      .select({ key: apiKeys, creator: users.email })
      .from(apiKeys)
      .innerJoin(users, eq(users.id, apiKeys.createdBy))
      .where(eq(apiKeys.firmId, firmId))
      .orderBy(apiKeys.createdAt),
  );
  return rows.map(({ key, creator }) => ({
    id: key.id,
    name: key.name,
    last_four: key.lastFour,
    created_by: creator,
    created_at: key.createdAt.toISOString(),
    last_used_at: key.lastUsedAt?.toISOString() ?? null,
  }));
}

/** Names are unique in a firm, because lineage and the activity log know a key by its name. */
export function createApiKey(admin: Person, name: string): Promise<NewApiKey> {
  const key = API_KEY_PREFIX + newToken();
  return administer(admin, async (tx) => {
    const [saved] = await tx
      .insert(apiKeys)
      .values({ firmId: admin.firmId, name, keyHash: tokenHash(key), lastFour: key.slice(-4), createdBy: admin.userId })
      .onConflictDoNothing()
      .returning({ id: apiKeys.id });
    if (!saved) throw new HubError(409, `Your firm already has a key named "${name}".`);
    await logActivity(tx, admin, 'key.create', { name });
    return { id: saved.id, name, key };
  });
}

async function revoke(tx: Database, admin: Person, which: SQL): Promise<number> {
  const revoked = await tx
    .delete(apiKeys)
    .where(and(eq(apiKeys.firmId, admin.firmId), which))
    .returning();
  for (const { name } of revoked) await logActivity(tx, admin, 'key.revoke', { name });
  return revoked.length;
}

export async function revokeApiKey(admin: Person, id: string): Promise<void> {
  const revoked = await administer(admin, (tx) => revoke(tx, admin, eq(apiKeys.id, id)));
  if (revoked === 0) throw new HubError(404, 'Your firm has no such API key.');
}

export async function revokeKeysMadeBy(tx: Database, admin: Person, userId: string): Promise<void> {
  await revoke(tx, admin, eq(apiKeys.createdBy, userId));
}
