import { and, count, eq, max, type SQL, sql } from 'drizzle-orm';
import { changeFirm, type Database, inFirm } from '@/db/database';
import { imports, senders } from '@/db/schema/hub';
import { universe, universeState } from '@/db/schema/universe';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import type { SenderEdit, SenderRecord } from '@/lib/contract/endpoints/senders';
import { HubError } from '@/lib/contract/error';
import { senderKey, senderNames, senderSpelling } from '@/lib/store/senders';

export const isSender = (firmId: string, name: string): SQL | undefined =>
  and(eq(senders.firmId, firmId), eq(senders.name, name));

export async function sendersOf({ firmId }: Actor, all = false): Promise<{ rows: SenderRecord[]; total: number }> {
  const { name: sender, contacts, frequency, rank } = senders;
  const found = await inFirm(firmId, (tx) =>
    tx
      .select({ sender, contacts, frequency, rank, last: max(imports.createdAt), imports: count(imports.id) })
      .from(senders)
      .leftJoin(imports, and(eq(imports.firmId, firmId), eq(imports.sender, sender), eq(imports.status, 'applied')))
      .where(eq(senders.firmId, firmId))
      .groupBy(senders.firmId, sender)
      .orderBy(sender),
  );
  const rows = found
    .filter(({ last }) => all || last)
    .map(({ last, ...record }) => ({ ...record, last_delivered_at: last?.toISOString() ?? null }));
  return { rows, total: rows.length };
}

/** Everything that names the sender follows. Records do not name it: see lib/imports/sources.ts. */
async function rename(tx: Database, actor: Actor, from: string, to: string): Promise<void> {
  const { firmId } = actor;
  const others = (await senderNames(tx, firmId)).filter((name) => name !== from);
  const taken = others.find((name) => senderKey(name) === senderKey(to));
  if (taken) throw new HubError(409, `There is already a sender named "${taken}".`);
  const renamed = await tx.update(senders).set({ name: to }).where(isSender(firmId, from)).returning();
  if (renamed.length === 0) throw new HubError(404, 'There is no such sender.');
  for (const table of [imports, universe])
    await tx
      .update(table)
      .set({ sender: to })
      .where(and(eq(table.firmId, firmId), eq(table.sender, from)));
  await tx.execute(sql`update saved_mappings set choice = jsonb_set(choice::jsonb, '{sender}', to_jsonb(${to}::text))::json
    where firm_id = ${firmId} and lower(choice->>'sender') = lower(${from})`);
  await tx
    .update(universeState)
    .set({ revision: sql`${universeState.revision} + 1` })
    .where(eq(universeState.firmId, firmId));
  await logActivity(tx, actor, 'sender.rename', { from, to });
}

export function saveSenderDetails(actor: Actor, { sender, new_name, ...details }: SenderEdit): Promise<void> {
  const { firmId } = actor;
  return changeFirm(firmId, async (tx) => {
    const present = (await senderSpelling(tx, firmId))(sender);
    const name = new_name ?? present;
    if (name !== present) await rename(tx, actor, present, name);
    await tx
      .insert(senders)
      .values({ firmId, name, ...details })
      .onConflictDoUpdate({ target: [senders.firmId, senders.name], set: { name, ...details } });
    await logActivity(tx, actor, 'sender.save', { sender: name });
  });
}

export function removeSender(actor: Actor, sender: string): Promise<void> {
  const { firmId } = actor;
  return changeFirm(firmId, async (tx) => {
    if (await tx.$count(universe, and(eq(universe.firmId, firmId), eq(universe.sender, sender)))) {
      throw new HubError(409, `${sender} still owes ISINs of the universe. Give them another sender first.`);
    }
    if (await tx.$count(imports, and(eq(imports.firmId, firmId), eq(imports.sender, sender)))) {
      throw new HubError(409, `Imports name ${sender} as their sender. Give them another one first.`);
    }
    const deleted = await tx.delete(senders).where(isSender(firmId, sender)).returning();
    if (deleted.length === 0) throw new HubError(404, 'There is no such sender.');
    await logActivity(tx, actor, 'sender.delete', { sender });
  });
}
