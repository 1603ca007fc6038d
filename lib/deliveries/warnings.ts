import { inFirm } from '@/db/database';
import { listed } from '@/lib/check/wording';
import { HubError } from '@/lib/contract/error';
import { changesSince } from './make-files';
import { destinationOf } from './sftp/access';
import { type DeliveryRow, findRecipient, lastApproved, type RecipientRow } from './stored';

async function dataWarning(recipient: RecipientRow, draft: DeliveryRow): Promise<string | false> {
  try {
    const since = await changesSince(recipient, draft);
    const parts = (['changed', 'added', 'removed'] as const)
      .filter((kind) => since[kind] > 0)
      .map((kind) => `${since[kind].toLocaleString('en-GB')} ${since[kind] === 1 ? 'ISIN' : 'ISINs'} ${kind}`);
    return (
      parts.length > 0 && `The data has changed since this draft: ${listed(parts)}. Its files have the earlier data.`
    );
  } catch (error) {
    if (!(error instanceof HubError) || error.status !== 422) throw error;
    return `The draft cannot be compared with the present data. ${error.message}`;
  }
}

/** What someone should know before a delivery goes out. Don't call it inside a transaction. */
export async function warningsOf(delivery: DeliveryRow): Promise<string[]> {
  const { firmId, recipientId, status, createdAt, approvedAt } = delivery;
  if (!recipientId || status === 'returned') return [];
  const { recipient, last } = await inFirm(firmId, async (tx) => {
    const found = await findRecipient(tx, firmId, recipientId);
    return { recipient: found, last: await lastApproved(tx, found) };
  });
  const isOvertaken = last?.approvedAt && last.id !== delivery.id && last.approvedAt > (approvedAt ?? createdAt);
  if (status !== 'draft')
    return isOvertaken ? ['A later delivery has been approved. This one would arrive after it, with older data.'] : [];
  return [
    await dataWarning(recipient, delivery),
    isOvertaken &&
      'Another delivery to this recipient has been approved since this draft, so its list of changes is out of date.',
    delivery.changesOnly &&
      last?.sentAt === null &&
      'The last delivery has not been sent, and these files have only what changed since then.',
    recipient.changedAt > createdAt &&
      `The recipient's details have been changed since this draft. Check its files. It now goes to ${destinationOf(recipient)}.`,
  ].filter((warning) => typeof warning === 'string');
}
