import { decode, encode } from 'next-auth/jwt';
import { lifetimeSeconds } from './lifetimes';
import { authSecret } from './secret';

/** One encrypted token serves as bearer and as cookie. It only names the session: the row decides whether it lives. */
export const sessionToken = (userId: string, sessionId: string): Promise<string> =>
  encode({ token: { sub: userId, sid: sessionId }, secret: authSecret(), maxAge: lifetimeSeconds('session') });

/** Null for a token that is missing, forged or expired. */
export async function sessionIdOf(token: string | undefined): Promise<string | null> {
  const claims = await decode({ token, secret: authSecret() }).catch(() => null);
  return typeof claims?.sid === 'string' ? claims.sid : null;
}
