import { eq, sql } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { firmState, funds } from '@/db/schema/hub';

export type FirmState = typeof firmState.$inferSelect;

export async function stateOf(tx: Database, firmId: string): Promise<FirmState> {
  const [state] = await tx.select().from(firmState).where(eq(firmState.firmId, firmId));
  return state ?? { firmId, revision: 0, fundCount: 0, settings: null, defaults: [] };
}

export async function saveState(
  tx: Database,
  firmId: string,
  set: Partial<Pick<FirmState, 'settings' | 'defaults'>>,
): Promise<void> {
  await tx
    .insert(firmState)
    .values({ firmId, ...set })
    .onConflictDoUpdate({ target: firmState.firmId, set });
}

/** Every change to a firm's records ends with this. `recount` is for changes that can add or remove ISINs. */
export async function markChanged(tx: Database, firmId: string, recount: boolean): Promise<void> {
  const fundCount = recount ? await tx.$count(funds, eq(funds.firmId, firmId)) : undefined;
  await tx
    .insert(firmState)
    .values({ firmId, revision: 1, fundCount })
    .onConflictDoUpdate({ target: firmState.firmId, set: { revision: sql`${firmState.revision} + 1`, fundCount } });
}
