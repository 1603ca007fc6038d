import { and, eq } from 'drizzle-orm';
import { database, inFirm } from '@/db/database';
import { deliveries, deliveryLinks } from '@/db/schema/deliveries';
import { tokenHash } from '@/lib/accounts/tokens';
import type { Download } from '@/lib/contract/download';
import type { LinkedDelivery } from '@/lib/contract/endpoints/deliveries';
import { HubError } from '@/lib/contract/error';
import { linkState } from './archive';
import { fileAt, frozenFile } from './frozen';
import { findDelivery, firmNameOf, isApproved, logStep } from './stored';

const REFUSALS = {
  expired: 'This link has expired. Ask the sender for a new one.',
  revoked: 'This link has been revoked. Ask the sender for a new one.',
};

/** The visitor has no firm, so the link is looked up as the owner. */
async function findLink(token: string): Promise<typeof deliveryLinks.$inferSelect> {
  const [link] = await (await database())
    .select()
    .from(deliveryLinks)
    .where(eq(deliveryLinks.tokenHash, tokenHash(token)));
  if (!link) throw new HubError(404, 'This link is not valid. Check that you have the whole of it.');
  const state = linkState(link);
  if (state !== 'open') throw new HubError(403, REFUSALS[state]);
  return link;
}

/** Opening a link logs nothing: mail filters open links too. */
export async function linkedDelivery(token: string): Promise<LinkedDelivery> {
  const { firmId, deliveryId, expiresAt } = await findLink(token);
  return inFirm(firmId, async (tx) => {
    const { approvedAt, corrects, reason, changesOnly, files } = await findDelivery(tx, firmId, deliveryId);
    return {
      firm: await firmNameOf(tx, firmId),
      approved_at: (approvedAt as Date).toISOString(),
      expires_at: expiresAt.toISOString(),
      is_correction: corrects !== null,
      reason,
      changes_only: changesOnly,
      is_corrected: (await tx.$count(deliveries, and(eq(deliveries.corrects, deliveryId), isApproved))) > 0,
      files: files.map(({ name, sha256, size, isins }) => ({ name, sha256, size, isins })),
    };
  });
}

export async function linkedFile(token: string, index: number): Promise<Download> {
  const { firmId, deliveryId, email } = await findLink(token);
  const delivery = await inFirm(firmId, async (tx) => {
    const found = await findDelivery(tx, firmId, deliveryId);
    await logStep(tx, email, found, 'download', fileAt(found, index).name);
    return found;
  });
  return frozenFile(delivery, index);
}
