import { and, eq, type SQL } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { deliveryLinks } from '@/db/schema/deliveries';
import { firms } from '@/db/schema/firms';
import { expiryOf } from '@/lib/accounts/lifetimes';
import { MailNotSent, sendMail } from '@/lib/accounts/mail/send';
import { keyedDigest } from '@/lib/accounts/secret';
import { tokenHash } from '@/lib/accounts/tokens';
import { linkMail } from './mails';
import { SendFailure } from './send-failure';
import { type DeliveryRow, logStep, SENDER } from './stored';

type LinkState = (typeof deliveryLinks.$inferSelect)['state'];

/** Derived from the hub's secret, so that each try mails the same link and only its hash is stored. */
const tokenFor = ({ id, round }: DeliveryRow, email: string): string =>
  Buffer.from(keyedDigest('download link', id, String(round), email), 'base64url').toString('hex');

const isLink = ({ id, round }: DeliveryRow, email: string): SQL | undefined =>
  and(eq(deliveryLinks.deliveryId, id), eq(deliveryLinks.round, round), eq(deliveryLinks.email, email));

/** Gives the state that the link had. Only whoever finds it `unsent` may mail it. */
async function claimLink(tx: Database, delivery: DeliveryRow, email: string): Promise<LinkState> {
  const { firmId, id: deliveryId, round } = delivery;
  const fresh = { tokenHash: tokenHash(tokenFor(delivery, email)), expiresAt: expiryOf('download') };
  await tx
    .insert(deliveryLinks)
    .values({ firmId, deliveryId, round, email, state: 'unsent', ...fresh })
    .onConflictDoNothing();
  const [link] = await tx.select().from(deliveryLinks).where(isLink(delivery, email)).for('update');
  if (link?.state !== 'unsent') return link?.state ?? 'mailed';
  await tx
    .update(deliveryLinks)
    .set({ ...fresh, state: 'mailing', isRevoked: false })
    .where(isLink(delivery, email));
  return 'unsent';
}

async function mailLink(delivery: DeliveryRow, firm: string, email: string): Promise<SendFailure | undefined> {
  const { firmId, id, round } = delivery;
  const state = await inFirm(firmId, (tx) => claimLink(tx, delivery, email));
  if (state === 'mailed') return undefined;
  if (state === 'mailing') {
    const advice = 'It may have arrived, so it is not repeated. If it has not, use "Send again".';
    return new SendFailure(`The server stopped while it mailed ${email}. ${advice}`, true);
  }
  const setState = (tx: Database, next: LinkState): Promise<unknown> =>
    tx.update(deliveryLinks).set({ state: next }).where(isLink(delivery, email));
  try {
    await sendMail(linkMail(email, tokenFor(delivery, email), firm, delivery), tokenHash(`${id} ${round} ${email}`));
  } catch (error) {
    if (!(error instanceof MailNotSent)) throw error;
    await inFirm(firmId, (tx) => setState(tx, 'unsent'));
    const cause = error.isPermanent ? 'refused the mail' : 'did not take the mail';
    return new SendFailure(`The mail service ${cause} to ${email}.`, error.isPermanent);
  }
  await inFirm(firmId, async (tx) => {
    await setState(tx, 'mailed');
    await logStep(tx, SENDER, delivery, 'mail', email);
  });
  return undefined;
}

/** Mails each address that has not had its link. One that fails does not hold the others back. */
export async function mailLinks(delivery: DeliveryRow, emails: string[], signal: AbortSignal): Promise<void> {
  const { firmId } = delivery;
  const [firm] = await inFirm(firmId, (tx) => tx.select({ name: firms.name }).from(firms).where(eq(firms.id, firmId)));
  const failures: SendFailure[] = [];
  for (const email of emails) {
    signal.throwIfAborted();
    const failure = await mailLink(delivery, firm?.name ?? '', email);
    if (failure) failures.push(failure);
  }
  if (failures.length === 0) return;
  throw new SendFailure(
    failures.map(({ message }) => message).join(' '),
    failures.every(({ isPermanent }) => isPermanent),
  );
}
