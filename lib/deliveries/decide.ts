import { and, eq, ne } from 'drizzle-orm';
import { type Database, inFirm, noteErased } from '@/db/database';
import { users } from '@/db/schema/accounts';
import { deliveries, deliveryLinks } from '@/db/schema/deliveries';
import { jobs } from '@/db/schema/jobs';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import { limitSendings } from '@/lib/accounts/rate-limits';
import { HubError } from '@/lib/contract/error';
import { endTurn } from '@/lib/jobs/lines';
import { findJob } from '@/lib/jobs/queue';
import { returnedMail, tell } from './mails';
import { queueSending } from './send';
import { NOT_PINNED } from './sftp/access';
import { changeDelivery, type DeliveryRow, findDelivery, findRecipient, lockDelivery, logStep } from './stored';
import { warningsOf } from './warnings';

function notADraft({ status }: DeliveryRow): HubError | undefined {
  if (status === 'draft') return undefined;
  return new HubError(
    409,
    status === 'returned' ? 'This draft was sent back. Make a new one.' : 'This delivery is approved already.',
  );
}

/** Why this caller cannot approve the delivery now. */
export async function approvalRefusal(
  tx: Database,
  { firmId, userId }: Actor,
  delivery: DeliveryRow,
): Promise<HubError | undefined> {
  if (delivery.status !== 'draft') return notADraft(delivery);
  if (!userId) return new HubError(403, 'An API key never approves.');
  const others = and(eq(users.firmId, firmId), eq(users.isActive, true), ne(users.id, userId));
  if (delivery.authorId === userId && (await tx.$count(users, others)) > 0) {
    return new HubError(403, 'You made this draft, so a colleague must approve it.');
  }
  const { sftp } = await findRecipient(tx, firmId, delivery.recipientId);
  return sftp && !sftp.hostKey ? new HubError(409, NOT_PINNED) : undefined;
}

/** Gives the warnings that held when it was approved. With `expected`, any other warning refuses the approval. */
export async function approve(actor: Actor, id: string, expected?: string[]): Promise<string[]> {
  const { firmId } = actor;
  const approvable = async (tx: Database): Promise<DeliveryRow> => {
    const delivery = await lockDelivery(tx, firmId, id);
    const refusal = await approvalRefusal(tx, actor, delivery);
    if (refusal) throw refusal;
    return delivery;
  };
  const warnings = await warningsOf(await inFirm(firmId, approvable));
  const unseen = expected && warnings.find((warning) => !expected.includes(warning));
  if (unseen) throw new HubError(409, `${unseen} Nothing was approved.`);
  await limitSendings(actor);
  await inFirm(firmId, async (tx) => {
    const draft = await approvable(tx);
    await changeDelivery(tx, draft, { approver: actor.name, approvedAt: new Date() });
    await logStep(tx, actor.name, draft, 'approve', warnings.join(' ') || null);
    await queueSending(tx, actor, draft);
  });
  return warnings;
}

export async function sendBack(actor: Actor, id: string, comment: string): Promise<void> {
  const draft = await inFirm(actor.firmId, async (tx) => {
    const delivery = await lockDelivery(tx, actor.firmId, id);
    const refusal = notADraft(delivery);
    if (refusal) throw refusal;
    await changeDelivery(tx, delivery, { status: 'returned' });
    await logStep(tx, actor.name, delivery, 'return', comment);
    return delivery;
  });
  if (draft.authorId && draft.authorId !== actor.userId) await tell(returnedMail(draft, actor.name, comment));
}

export function deleteDraft(actor: Actor, id: string): Promise<void> {
  return inFirm(actor.firmId, async (tx) => {
    const delivery = await lockDelivery(tx, actor.firmId, id);
    if (delivery.approvedAt)
      throw new HubError(409, 'An approved delivery stays in the archive, and cannot be deleted.');
    await tx.delete(deliveries).where(eq(deliveries.id, delivery.id));
    await noteErased();
    await logActivity(tx, actor, 'delivery.delete', { recipient: delivery.recipientName });
  });
}

async function revokeOpenLinks(tx: Database, actor: Actor, delivery: DeliveryRow, email?: string): Promise<number> {
  const isOpen = and(
    eq(deliveryLinks.isRevoked, false),
    email === undefined ? undefined : eq(deliveryLinks.email, email),
  );
  const revoked = await tx
    .update(deliveryLinks)
    .set({ isRevoked: true })
    .where(and(eq(deliveryLinks.deliveryId, delivery.id), isOpen))
    .returning({ email: deliveryLinks.email });
  if (revoked.length > 0)
    await logStep(tx, actor.name, delivery, 'revoke', revoked.map((link) => link.email).join(', '));
  return revoked.length;
}

export function revoke(actor: Actor, id: string, email?: string): Promise<void> {
  return inFirm(actor.firmId, async (tx) => {
    const revoked = await revokeOpenLinks(tx, actor, await findDelivery(tx, actor.firmId, id), email);
    if (revoked === 0) throw new HubError(409, 'There is no such link to revoke.');
  });
}

/** A sending that waits for its next try is tried now. `again` also goes to those who have the delivery already. */
export async function retry(actor: Actor, id: string, again: boolean): Promise<void> {
  const { firmId } = actor;
  await limitSendings(actor);
  await inFirm(firmId, async (tx) => {
    const delivery = await lockDelivery(tx, firmId, id);
    const { approvedAt, status, jobId, lastError, round } = delivery;
    if (!approvedAt) throw new HubError(409, 'This delivery is not approved.');
    if (status === 'sent' && !again) throw new HubError(409, 'This delivery has been sent.');
    await findRecipient(tx, firmId, delivery.recipientId);
    if (again) {
      await revokeOpenLinks(tx, actor, delivery);
      await changeDelivery(tx, delivery, { round: round + 1, uploaded: 0 });
    }
    await logStep(tx, actor.name, delivery, 'retry');
    if (status !== 'sending' || !jobId) return queueSending(tx, actor, delivery);
    // A new turn ends its wait, and keeps its place before the recipient's later deliveries.
    const job = await findJob(tx, firmId, jobId);
    const isWaiting = lastError && (await endTurn(tx, job, eq(jobs.status, 'queued'), { status: 'queued' }));
    if (!isWaiting) throw new HubError(409, 'This delivery is being sent.');
    await changeDelivery(tx, delivery, { lastError: null });
  });
}
