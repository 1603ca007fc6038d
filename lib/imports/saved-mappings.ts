import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { savedMappings } from '@/db/schema/hub';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import type { SavedMappingView } from '@/lib/contract/endpoints/mappings';
import { HubError } from '@/lib/contract/error';
import { isSameLayout } from '@/lib/map/choices';
import type { SavedMapping } from '@/lib/map/types';
import { fieldRefOf } from '@/lib/share-classes/views/fields';
import { DATA_TYPE_OF } from '@/lib/standards/types';
import { hasId } from '@/lib/store/sql';
import { readingView } from './views/mappings';

/** Newest first. */
export function savedMappingsOf(tx: Database, firmId: string): Promise<(typeof savedMappings.$inferSelect)[]> {
  return tx.select().from(savedMappings).where(eq(savedMappings.firmId, firmId)).orderBy(desc(savedMappings.createdAt));
}

/** The firm's saved mappings, as they apply to a file from this sender. */
export async function savedMappingsFor(tx: Database, firmId: string, sender: string | null): Promise<SavedMapping[]> {
  const saved = await savedMappingsOf(tx, firmId);
  return saved.map((mapping) => ({
    ...mapping,
    ofOtherSender: mapping.choice.sender?.toLowerCase() !== sender?.toLowerCase(),
  }));
}

/** Replaces what was saved for this column, layout and sender. Next month's odd values must be asked about anew. */
export async function remember(tx: Database, { firmId, name }: Actor, mapping: SavedMapping): Promise<void> {
  const replaced = (await savedMappingsOf(tx, firmId)).filter(
    ({ header, occurrence, standard, layout, choice }) =>
      choice.sender?.toLowerCase() === mapping.choice.sender?.toLowerCase() &&
      header === mapping.header &&
      occurrence === mapping.occurrence &&
      standard === mapping.standard &&
      isSameLayout(layout, mapping.layout),
  );
  await tx.delete(savedMappings).where(
    and(
      eq(savedMappings.firmId, firmId),
      inArray(
        savedMappings.id,
        replaced.map(({ id }) => id),
      ),
    ),
  );
  const choice = { ...mapping.choice, confirmed: undefined };
  await tx.insert(savedMappings).values({ ...mapping, choice, firmId, who: name, createdAt: sql`clock_timestamp()` });
}

export async function savedMappingList({ firmId }: Actor): Promise<{ rows: SavedMappingView[] }> {
  const saved = await inFirm(firmId, (tx) => savedMappingsOf(tx, firmId));
  const rows = saved.map(({ id, header, standard, choice, who, createdAt }) => ({
    id,
    header,
    data_type: DATA_TYPE_OF[standard],
    target: choice.target ? fieldRefOf(choice.target) : null,
    also: (choice.also ?? []).map(fieldRefOf),
    reading: readingView(choice),
    saved_by: who,
    saved_at: createdAt.toISOString(),
  }));
  return { rows };
}

export function forget(actor: Actor, id: string): Promise<void> {
  return inFirm(actor.firmId, async (tx) => {
    const [forgotten] = await tx
      .delete(savedMappings)
      .where(and(eq(savedMappings.firmId, actor.firmId), hasId(savedMappings.id, id)))
      .returning({ header: savedMappings.header });
    if (!forgotten) throw new HubError(404, 'There is no such saved mapping.');
    await logActivity(tx, actor, 'mapping.forget', forgotten);
  });
}
