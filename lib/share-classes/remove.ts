import { and, eq, inArray, ne, or } from 'drizzle-orm';
import { changeFirm } from '@/db/database';
import { contributions, funds, imports, setAside } from '@/db/schema/hub';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import { markChanged } from '@/lib/store/firm-state';
import { findShareClass } from './edits';

/** The imports that had the ISIN, or may have had it, note its removal, so that running one again doesn't bring it back. */
export function removeIsin(actor: Actor, isin: string): Promise<void> {
  const { firmId } = actor;
  return changeFirm(firmId, async (tx) => {
    await findShareClass(tx, firmId, isin);
    const sources = tx
      .select({ id: contributions.importId })
      .from(contributions)
      .where(and(eq(contributions.firmId, firmId), eq(contributions.isin, isin)));
    const isOwn = eq(imports.firmId, firmId);
    for (const { id, settings } of await tx
      .select({ id: imports.id, settings: imports.settings })
      .from(imports)
      .where(and(isOwn, or(inArray(imports.id, sources), ne(imports.status, 'applied'))))) {
      const removed = [...new Set([...(settings.removed ?? []), isin])];
      await tx
        .update(imports)
        .set({ settings: { ...settings, removed } })
        .where(and(isOwn, eq(imports.id, id)));
    }
    await tx.delete(funds).where(and(eq(funds.firmId, firmId), eq(funds.isin, isin)));
    await tx.delete(setAside).where(and(eq(setAside.firmId, firmId), eq(setAside.isin, isin)));
    await markChanged(tx, firmId, true);
    await logActivity(tx, actor, 'fund.remove', { isin });
  });
}
