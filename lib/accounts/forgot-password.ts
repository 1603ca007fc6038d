import { database } from '@/db/database';
import { issueLink } from './links';
import { sendMail } from './mail/send';
import { deactivatedMail, noAccountMail, resetMail } from './mail/texts';
import { limitMails } from './rate-limits';
import { openRegistrations } from './registrations';
import { findUser } from './users';
import type { Visitor } from './visitor';

/** Every address gets some mail, so that neither the time taken nor a failed send tells the caller anything. */
export async function mailResetLink(visitor: Visitor, email: string): Promise<void> {
  await limitMails(visitor, 'reset', email);
  const db = await database();
  const user = await findUser(db, email);
  if (user && !user.isActive) await sendMail(deactivatedMail(email));
  else if (!user && (await openRegistrations(db, email)).length === 0) await sendMail(noAccountMail(email));
  else await sendMail(resetMail(email, await issueLink(db, 'reset', email)));
}
