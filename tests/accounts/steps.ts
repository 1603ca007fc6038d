import { TOTP } from 'otpauth';
import { afterEach, beforeAll, beforeEach, expect, vi } from 'vitest';
import * as auth from '@/lib/contract/endpoints/auth';
import { acceptInvitation, inviteUser } from '@/lib/contract/endpoints/firms';
import { newSecondFactorSecret, setSecondFactor } from '@/lib/contract/endpoints/second-factor';
import { useDatabase } from '../support/database';
import { newEmail } from '../support/firms';
import { mailedToken } from '../support/outbox';
import { send } from '../support/routes';

export const PASSWORD = 'quince-jetty-58-compass';
export const OTHER_PASSWORD = 'walnut-ferry-23-prism';

/** A database, no rate limits, and the outbox kept off the terminal. */
export function useAccounts() {
  useDatabase();
  beforeAll(() => void vi.spyOn(console, 'info').mockImplementation(() => {}));
  beforeEach(() => void vi.stubEnv('RATE_LIMITS', 'off'));
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.useRealTimers();
  });
}

export const passHours = (hours: number) => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + hours * 3_600_000 });

export const register = (email: string, password = PASSWORD, company = 'Larch Asset Management') =>
  send(auth.register, { body: { first_name: 'Test', last_name: 'User', company, email, password } });

export const verify = (token: string, more = {}) => send(auth.verifyEmail, { body: { token, ...more } });

export const logIn = (username: string, password = PASSWORD, headers = {}) =>
  send(auth.login, { body: { username, password }, headers });

export const forgot = (email: string, headers = {}) => send(auth.forgotPassword, { body: { email }, headers });

export const reset = (token: string, new_password = OTHER_PASSWORD) =>
  send(auth.resetPassword, { body: { token, new_password } });

export const invite = ({ token }: { token: string }, email: string, role = 'user') =>
  send(inviteUser, { token, query: { email, role } });

export const accept = (token: string, password = PASSWORD) => send(acceptInvitation, { body: { token, password } });

export const whoIs = (token: string) => send(auth.me, { token });

export async function sessionOf(email: string, password = PASSWORD): Promise<string> {
  const { status, data } = await logIn(email, password);
  expect(status).toBe(200);
  return data.access_token;
}

/** Registers, verifies and logs in. */
export async function signUp(password = PASSWORD) {
  const email = newEmail();
  await register(email, password);
  await verify(mailedToken(email, '/verify'));
  return { email, token: await sessionOf(email, password) };
}

/** Turns on the second factor of a user who has `PASSWORD`. */
export async function enrol(token: string, current_code?: string) {
  const { secret } = (await send(newSecondFactorSecret, { token })).data;
  const body = { password: PASSWORD, secret, code: new TOTP({ secret }).generate(), current_code };
  const { status, data } = await send(setSecondFactor, { token, body });
  expect(status, data.detail).toBe(200);
  return { secret: secret as string, recoveryCodes: data.recovery_codes as string[] };
}
