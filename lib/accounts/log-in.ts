import { eq } from 'drizzle-orm';
import { database } from '@/db/database';
import { users } from '@/db/schema/accounts';
import { CODE_NEEDED } from '@/lib/contract/endpoints/auth';
import { HubError } from '@/lib/contract/error';
import { logActivity } from './activity';
import { forgetExpired } from './forget-expired';
import { isPassword } from './passwords';
import { limitLogins, refundLogin } from './rate-limits';
import { registrationWithPassword } from './registrations';
import { spendCode } from './second-factor/codes';
import { startSession } from './sessions';
import { actorOf, findUser } from './users';
import type { Visitor } from './visitor';

const WRONG = 'Incorrect email or password.';
/** The login page goes to /verify when the text contains "verify", so no other refusal may contain that word. */
const UNVERIFIED = 'Please verify your email address before logging in.';

/** The only way to a session. Returns its token. */
export async function logIn(visitor: Visitor, email: string, password: string, code?: string): Promise<string> {
  await limitLogins(visitor, email);
  const db = await database();
  const checked = await findUser(db, email);
  if (!(await isPassword(checked?.passwordHash, password)) || !checked) {
    throw new HubError(401, (await registrationWithPassword(db, email, password)) ? UNVERIFIED : WRONG);
  }
  await refundLogin(visitor, email);
  if (checked.totpSecret) {
    if (!code) throw new HubError(401, CODE_NEEDED);
    await spendCode(checked, code, 401);
  }
  await forgetExpired(db);
  return db.transaction(async (tx) => {
    // A reset, a deactivation or a new second factor during the slow password check must not miss this session.
    const [user] = await tx.select().from(users).where(eq(users.id, checked.id)).for('share');
    if (user?.passwordHash !== checked.passwordHash) throw new HubError(401, WRONG);
    if (user.totpSecret !== checked.totpSecret) throw new HubError(401, CODE_NEEDED);
    if (!user.isActive)
      throw new HubError(403, 'This account is deactivated. An admin of your firm can reactivate it.');
    await logActivity(tx, actorOf(user), 'login', {});
    return startSession(tx, user);
  });
}
