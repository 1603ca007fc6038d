import { and, asc, eq } from 'drizzle-orm';
import { inFirm } from '@/db/database';
import { funds } from '@/db/schema/hub';
import { selections } from '@/db/schema/selections';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import type { SavedSelection } from '@/lib/contract/endpoints/selections';
import { HubError } from '@/lib/contract/error';
import type { Selection } from '@/lib/contract/schemas/selection';
import { hasId } from '@/lib/store/sql';
import { isSelected, readTest } from './selection';

const viewOf = ({ id, name, selection, who }: typeof selections.$inferSelect): SavedSelection => ({
  id,
  name,
  selection: selection as Selection,
  who,
});

export const countOf = ({ firmId }: Actor, selection: Selection): Promise<number> =>
  inFirm(firmId, async (tx) => tx.$count(funds, await isSelected(tx, firmId, selection)));

export async function savedSelections({ firmId }: Actor): Promise<{ rows: SavedSelection[]; total: number }> {
  const rows = await inFirm(firmId, (tx) =>
    tx.select().from(selections).where(eq(selections.firmId, firmId)).orderBy(asc(selections.name)),
  );
  return { rows: rows.map(viewOf), total: rows.length };
}

export function keepSelection(
  actor: Actor,
  { name, selection, replace }: { name: string; selection: Selection; replace: boolean },
): Promise<SavedSelection> {
  selection.where?.forEach(readTest);
  const set = { selection, who: actor.name };
  return inFirm(actor.firmId, async (tx) => {
    const insert = tx.insert(selections).values({ firmId: actor.firmId, name, ...set });
    const target = [selections.firmId, selections.name];
    const [saved] = await (replace
      ? insert.onConflictDoUpdate({ target, set })
      : insert.onConflictDoNothing()
    ).returning();
    if (!saved) throw new HubError(409, `There is already a selection named "${name}".`);
    await logActivity(tx, actor, 'selection.save', { name });
    return viewOf(saved);
  });
}

export function forgetSelection(actor: Actor, id: string): Promise<void> {
  return inFirm(actor.firmId, async (tx) => {
    const [deleted] = await tx
      .delete(selections)
      .where(and(eq(selections.firmId, actor.firmId), hasId(selections.id, id)))
      .returning({ name: selections.name });
    if (!deleted) throw new HubError(404, 'There is no such selection.');
    await logActivity(tx, actor, 'selection.delete', deleted);
  });
}
