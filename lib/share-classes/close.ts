import { and, eq } from 'drizzle-orm';
import { changeFirm } from '@/db/database';
import { funds } from '@/db/schema/hub';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import { HubError } from '@/lib/contract/error';
import { recordStoreOf } from '@/lib/store/database-store';
import { markChanged } from '@/lib/store/firm-state';
import { fullUpdateOf } from '@/lib/store/updates';
import { findShareClass } from './edits';

export function setClosure(
  actor: Actor,
  isin: string,
  closedFrom: string | null,
  expected?: string | null,
): Promise<void> {
  const { firmId } = actor;
  return changeFirm(firmId, async (tx) => {
    const shareClass = await findShareClass(tx, firmId, isin);
    if (expected !== undefined && expected !== shareClass.closedFrom) {
      const change = shareClass.closedFrom ? `marked as closed from ${shareClass.closedFrom}` : 'reopened';
      throw new HubError(409, `${isin} was ${change} in the meantime. Nothing was saved.`);
    }
    await tx
      .update(funds)
      .set({ closedFrom })
      .where(and(eq(funds.firmId, firmId), eq(funds.isin, isin)));
    await recordStoreOf(tx, firmId).save([fullUpdateOf({ ...shareClass, closedFrom })]);
    await markChanged(tx, firmId, false);
    await logActivity(tx, actor, 'fund.close', { isin, from: closedFrom ?? 'open again' });
  });
}
