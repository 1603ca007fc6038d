import { randomUUID } from 'node:crypto';
import { and, eq, isNull, ne } from 'drizzle-orm';
import { type Database, inFirm, noteErased } from '@/db/database';
import { deliveries, recipients } from '@/db/schema/deliveries';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import type { ChangesSince, Recipient, RecipientEdit } from '@/lib/contract/endpoints/recipients';
import { HubError } from '@/lib/contract/error';
import { readTest } from '@/lib/share-classes/selection';
import { todayUtc } from '@/lib/standards/calendar';
import { changesSince } from './make-files';
import { nextDraftDay } from './next-draft-day';
import { checkFile } from './plan-files';
import { accessOf, destinationOf } from './sftp/access';
import { allRecipients, findRecipient, lastApproved, openDraft, type RecipientRow, summaryOf } from './stored';

async function viewOf(tx: Database, row: RecipientRow): Promise<Recipient> {
  const { id, name, emails, selection, files, sftp } = row;
  const last = await lastApproved(tx, row);
  return {
    id,
    name,
    emails,
    selection,
    files,
    sftp: sftp && {
      host: sftp.host,
      port: sftp.port,
      username: sftp.username,
      folder: sftp.folder,
      login: sftp.login,
      host_key: sftp.hostKey,
    },
    schedule_day: row.scheduleDay,
    next_draft_on: row.nextDraftOn,
    schedule_fault: row.scheduleFault,
    last_delivery: last ? summaryOf(last) : null,
    open_draft: (await openDraft(tx, row))?.id ?? null,
  };
}

export function recipientList({ firmId }: Actor): Promise<{ rows: Recipient[]; total: number }> {
  return inFirm(firmId, async (tx) => {
    const rows: Recipient[] = [];
    for (const row of await allRecipients(tx, firmId)) rows.push(await viewOf(tx, row));
    return { rows, total: rows.length };
  });
}

/** Without an id, it adds one. */
export function saveRecipient(actor: Actor, edit: RecipientEdit, givenId?: string): Promise<Recipient> {
  const { firmId } = actor;
  const { name, selection, files, schedule_day: scheduleDay = null } = edit;
  selection.where?.forEach(readTest);
  return inFirm(firmId, async (tx) => {
    const before = givenId === undefined ? undefined : await findRecipient(tx, firmId, givenId);
    const id = before?.id ?? randomUUID();
    for (const file of files) await checkFile(tx, firmId, file);
    if (
      await tx.$count(recipients, and(eq(recipients.firmId, firmId), eq(recipients.name, name), ne(recipients.id, id)))
    ) {
      throw new HubError(409, `There is already a recipient named "${name}".`);
    }
    const schedule = scheduleDay !== before?.scheduleDay && {
      scheduleDay,
      nextDraftOn: scheduleDay ? nextDraftDay(scheduleDay, todayUtc()) : null,
      scheduleFault: null,
    };
    const sftp = edit.sftp ? await accessOf(id, edit.sftp, before?.sftp) : null;
    const set = { name, emails: [...new Set(edit.emails)], selection, files, sftp, changedAt: new Date(), ...schedule };
    await tx
      .insert(recipients)
      .values({ id, firmId, ...set })
      .onConflictDoUpdate({ target: recipients.id, set });
    // What a failed sending put in another place has not arrived in this one.
    if (before && destinationOf(before) !== destinationOf(set))
      await tx.update(deliveries).set({ uploaded: 0 }).where(eq(deliveries.recipientId, id));
    await logActivity(tx, actor, before ? 'recipient.change' : 'recipient.add', { name, to: destinationOf(set) });
    return viewOf(tx, await findRecipient(tx, firmId, id));
  });
}

export function removeRecipient(actor: Actor, id: string): Promise<void> {
  return inFirm(actor.firmId, async (tx) => {
    const recipient = await findRecipient(tx, actor.firmId, id);
    await tx.delete(deliveries).where(and(eq(deliveries.recipientId, recipient.id), isNull(deliveries.approvedAt)));
    await tx.delete(recipients).where(eq(recipients.id, recipient.id));
    await noteErased();
    await logActivity(tx, actor, 'recipient.delete', { name: recipient.name });
  });
}

export async function changesSinceLast({ firmId }: Actor, id: string): Promise<ChangesSince | null> {
  const recipient = await inFirm(firmId, (tx) => findRecipient(tx, firmId, id));
  const last = await inFirm(firmId, (tx) => lastApproved(tx, recipient));
  return last ? changesSince(recipient, last) : null;
}
