import { database } from '@/db/database';
import { registrations } from '@/db/schema/accounts';
import type { Registration } from '@/lib/contract/endpoints/auth';
import { forgetExpired } from './forget-expired';
import { expiryOf } from './lifetimes';
import { issueLink } from './links';
import { sendMail } from './mail/send';
import { alreadyRegisteredMail, verificationMail } from './mail/texts';
import { refuseCommonPassword, registrationHash } from './passwords';
import { limitMails } from './rate-limits';
import { findUser } from './users';
import type { Visitor } from './visitor';

/**
 * Creates nothing but a claim; the firm and its user come with the link. A taken address gets a claim too, though no
 * link, or logging in with the new password would show which addresses are taken. Returns the claim's id, by which
 * this browser is known when the link is opened.
 */
export async function registerFirm(visitor: Visitor, form: Registration): Promise<string | undefined> {
  const { email, password, company } = form;
  refuseCommonPassword(password, email);
  await limitMails(visitor, 'register', email);
  const db = await database();
  await forgetExpired(db);
  const claim = {
    firstName: form.first_name,
    lastName: form.last_name,
    company,
    createdAt: new Date(),
    expiresAt: expiryOf('registration'),
  };
  const [saved] = await db
    .insert(registrations)
    .values({ ...claim, email, passwordHash: await registrationHash(email, password) })
    .onConflictDoUpdate({ target: [registrations.email, registrations.passwordHash], set: claim })
    .returning({ id: registrations.id });
  if (await findUser(db, email)) await sendMail(alreadyRegisteredMail(email));
  else await sendMail(verificationMail(email, await issueLink(db, 'verify', email, saved?.id), company));
  return saved?.id;
}
