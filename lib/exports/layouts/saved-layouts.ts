import { and, asc, eq, sql } from 'drizzle-orm';
import { changeFirm, type Database, inFirm } from '@/db/database';
import { recipients } from '@/db/schema/deliveries';
import { layouts } from '@/db/schema/layouts';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import { layoutDefinition, type NamedLayout, type SavedLayout } from '@/lib/contract/endpoints/layouts';
import { HubError } from '@/lib/contract/error';
import { DATA_TYPE_OF } from '@/lib/standards/types';
import { hasId } from '@/lib/store/sql';
import { sourceOf } from './columns';

const MOST_LAYOUTS = 200;

const viewOf = ({ id, name, definition }: typeof layouts.$inferSelect): SavedLayout => ({
  id,
  name,
  ...layoutDefinition.parse(definition),
});

export async function layoutsOf({ firmId }: Actor): Promise<{ rows: SavedLayout[]; total: number }> {
  const rows = await inFirm(firmId, (tx) =>
    tx.select().from(layouts).where(eq(layouts.firmId, firmId)).orderBy(asc(layouts.name)),
  );
  return { rows: rows.map(viewOf), total: rows.length };
}

export async function findLayout(tx: Database, firmId: string, id: string): Promise<SavedLayout> {
  const [row] = await tx
    .select()
    .from(layouts)
    .where(and(eq(layouts.firmId, firmId), hasId(layouts.id, id)));
  if (!row) throw new HubError(404, 'There is no such layout.');
  return viewOf(row);
}

/** Adds a layout, or replaces the one with this id. Fields are stored by key, however they were named. */
export function saveLayout(actor: Actor, { name, ...given }: NamedLayout, id?: string): Promise<SavedLayout> {
  const { firmId } = actor;
  const columns = given.columns.map((column) => {
    const [source, { header }] = [sourceOf(column), column];
    return typeof source === 'string'
      ? { header, from: source }
      : { header, data_type: DATA_TYPE_OF[source.standard], field: source.key };
  });
  const set = { name, definition: { ...given, columns } };
  return changeFirm(firmId, async (tx) => {
    const own = id === undefined ? crypto.randomUUID() : (await findLayout(tx, firmId, id)).id;
    const all = await tx.select({ id: layouts.id, name: layouts.name }).from(layouts).where(eq(layouts.firmId, firmId));
    const others = all.filter((other) => other.id !== own);
    if (others.some((other) => other.name === name)) throw new HubError(409, `There is already a layout "${name}".`);
    if (others.length >= MOST_LAYOUTS) throw new HubError(422, `A firm is limited to ${MOST_LAYOUTS} layouts.`);
    await tx
      .insert(layouts)
      .values({ id: own, firmId, ...set })
      .onConflictDoUpdate({ target: layouts.id, set });
    await logActivity(tx, actor, 'layout.save', { name });
    return { id: own, name, ...set.definition };
  });
}

export function removeLayout(actor: Actor, id: string): Promise<void> {
  return changeFirm(actor.firmId, async (tx) => {
    const { name } = await findLayout(tx, actor.firmId, id);
    const [taker] = await tx
      .select({ name: recipients.name })
      .from(recipients)
      .where(
        and(
          eq(recipients.firmId, actor.firmId),
          sql`${recipients.files}::jsonb @> ${JSON.stringify([{ layout: id }])}::text::jsonb`,
        ),
      );
    if (taker) throw new HubError(409, `The recipient "${taker.name}" gets this layout. Change its files first.`);
    await tx.delete(layouts).where(and(eq(layouts.firmId, actor.firmId), eq(layouts.id, id)));
    await logActivity(tx, actor, 'layout.delete', { name });
  });
}
