import { and, eq, type SQL } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { deliveryLinks } from '@/db/schema/deliveries';
import { expiryOf } from '@/lib/accounts/lifetimes';
import { MailNotSent, sendMail } from '@/lib/accounts/mail/send';
import type { MailFate } from '@/lib/accounts/mail/types';
import { keyedDigest } from '@/lib/accounts/secret';
import { tokenHash } from '@/lib/accounts/tokens';
import { linkMail } from './mails';
import { SendFailure } from './send-failure';
import { type DeliveryRow, firmNameOf, logStep, SENDER } from './stored';

type Link = typeof deliveryLinks.$inferSelect;

const FATE_WORDS: Record<MailFate, string> = {
  refused: 'refused',
  not_taken: 'did not take',
  unconfirmed: 'did not confirm',
};

/** Derived from the hub's secret, so that each try mails the same link and only its hash is stored. */
const tokenFor = ({ id, round }: DeliveryRow, email: string): string =>
  Buffer.from(keyedDigest('download link', id, String(round), email), 'base64url').toString('hex');

const isLink = ({ id, round }: DeliveryRow, email: string): SQL | undefined =>
  and(eq(deliveryLinks.deliveryId, id), eq(deliveryLinks.round, round), eq(deliveryLinks.email, email));

/** Marks the link as on its way, unless it is mailed or revoked. Gives it as it was, if there was one. */
async function claimLink(tx: Database, delivery: DeliveryRow, email: string): Promise<Link | undefined> {
  const { firmId, id: deliveryId, round } = delivery;
  const [link] = await tx.select().from(deliveryLinks).where(isLink(delivery, email)).for('update');
  const set = {
    tokenHash: tokenHash(tokenFor(delivery, email)),
    expiresAt: expiryOf('download'),
    state: 'mailing',
  } as const;
  if (!link) await tx.insert(deliveryLinks).values({ firmId, deliveryId, round, email, ...set });
  else if (link.state !== 'mailed' && !link.isRevoked)
    await tx.update(deliveryLinks).set(set).where(isLink(delivery, email));
  return link;
}

/** A mail that may or may not have gone out is repeated: a link that never arrives is worse than one that arrives twice. */
async function mailLink(delivery: DeliveryRow, firm: string, email: string): Promise<SendFailure | undefined> {
  const { firmId, id, round } = delivery;
  const before = await inFirm(firmId, (tx) => claimLink(tx, delivery, email));
  if (before?.state === 'mailed') return undefined;
  if (before?.isRevoked)
    return new SendFailure(`The link for ${email} was revoked. "Send again" makes a new one.`, true);
  const setState = (tx: Database, state: Link['state']): Promise<unknown> =>
    tx.update(deliveryLinks).set({ state }).where(isLink(delivery, email));
  try {
    await sendMail(linkMail(email, tokenFor(delivery, email), firm, delivery), tokenHash(`${id} ${round} ${email}`));
  } catch (error) {
    if (!(error instanceof MailNotSent)) throw error;
    if (error.fate !== 'unconfirmed') await inFirm(firmId, (tx) => setState(tx, before?.state ?? 'unsent'));
    return new SendFailure(
      `The mail service ${FATE_WORDS[error.fate]} the mail to ${email}.`,
      error.fate === 'refused',
    );
  }
  await inFirm(firmId, async (tx) => {
    await setState(tx, 'mailed');
    await logStep(tx, SENDER, delivery, 'mail', email);
  });
  return undefined;
}

/** Mails each address that has not had its link. One that fails does not hold the others back. */
export async function mailLinks(delivery: DeliveryRow, emails: string[], signal: AbortSignal): Promise<void> {
  const firm = await inFirm(delivery.firmId, (tx) => firmNameOf(tx, delivery.firmId));
  const failures: SendFailure[] = [];
  for (const email of emails) {
    signal.throwIfAborted();
    const failure = await mailLink(delivery, firm, email);
    if (failure) failures.push(failure);
  }
  if (failures.length === 0) return;
  throw new SendFailure(
    failures.map(({ message }) => message).join(' '),
    failures.every(({ isPermanent }) => isPermanent),
  );
}
