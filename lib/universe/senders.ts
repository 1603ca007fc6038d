import { and, count, eq, max } from 'drizzle-orm';
import { changeFirm, inFirm } from '@/db/database';
import { imports, senders } from '@/db/schema/hub';
import { universe } from '@/db/schema/universe';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import type { SenderRecord } from '@/lib/contract/endpoints/senders';
import { HubError } from '@/lib/contract/error';
import type { SenderDetails } from '@/lib/contract/schemas/sender';
import { senderNames, spellingAmong } from '@/lib/store/senders';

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

export function saveSenderDetails(
  actor: Actor,
  { sender, ...details }: Partial<SenderDetails> & { sender: string },
): Promise<void> {
  const { firmId } = actor;
  return changeFirm(firmId, async (tx) => {
    const name = spellingAmong(await senderNames(tx, firmId))(sender);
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
    const deleted = await tx
      .delete(senders)
      .where(and(eq(senders.firmId, firmId), eq(senders.name, sender)))
      .returning();
    if (deleted.length === 0) throw new HubError(404, 'There is no such sender.');
    await logActivity(tx, actor, 'sender.delete', { sender });
  });
}
