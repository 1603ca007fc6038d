import { database } from '@/db/database';
import { issueLink } from './links';
import { sendMail } from './mail/send';
import { alreadyRegisteredMail, noAccountMail, verificationMail } from './mail/texts';
import { limitMails } from './rate-limits';
import { openRegistrations } from './registrations';
import { findUser } from './users';
import type { Visitor } from './visitor';

/** Every address gets some mail, so that neither the time taken nor a failed send tells the caller anything. */
export async function mailVerificationLink(visitor: Visitor, email: string): Promise<void> {
  await limitMails(visitor, 'verify', email);
  const db = await database();
  const [newest] = await openRegistrations(db, email);
  if (await findUser(db, email)) await sendMail(alreadyRegisteredMail(email));
  else if (!newest) await sendMail(noAccountMail(email));
  else await sendMail(verificationMail(email, await issueLink(db, 'verify', email, newest.id), newest.company));
}
