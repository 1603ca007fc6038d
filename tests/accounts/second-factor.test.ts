import { eq } from 'drizzle-orm';
import { TOTP } from 'otpauth';
import { expect, it, vi } from 'vitest';
import { database } from '@/db/database';
import { users } from '@/db/schema/accounts';
import { createApiKey } from '@/lib/accounts/api-keys';
import { personOf } from '@/lib/accounts/authorize';
import { decrypt, encrypt } from '@/lib/accounts/encryption';
import { resetSecondFactor } from '@/lib/accounts/operator';
import * as auth from '@/lib/contract/endpoints/auth';
import { listImports } from '@/lib/contract/endpoints/imports';
import * as factor from '@/lib/contract/endpoints/second-factor';
import { newFirm, newUser } from '../support/firms';
import { mailedToken } from '../support/outbox';
import { send } from '../support/routes';
import {
  accept,
  enrol,
  forgot,
  invite,
  logIn,
  OTHER_PASSWORD,
  PASSWORD,
  passHours,
  reset,
  sessionOf,
  signUp,
  useAccounts,
  whoIs,
} from './steps';

useAccounts();

async function enrolled() {
  passHours(0);
  const user = await signUp();
  return { ...user, ...(await personOf(user.token)), ...(await enrol(user.token)) };
}

/** The app's code a minute later. The clock then stands still. */
function nextCode({ secret }: { secret: string }) {
  passHours(1 / 60);
  return new TOTP({ secret }).generate();
}

const withCode = ({ email }: { email: string }, code: string, password = PASSWORD) =>
  send(auth.login, { body: { username: email, password, code } });
const statusWith = async (...given: Parameters<typeof withCode>) => (await withCode(...given)).status;
const setRequired = ({ token }: { token: string }, required = true) =>
  send(factor.requireSecondFactor, { token, body: { required } });

it('is turned on only with the password and a right code, which ends the other sessions', async () => {
  const { email, token } = await signUp();
  const other = await sessionOf(email);
  const { secret, uri } = (await send(factor.newSecondFactorSecret, { token })).data;
  expect(uri).toContain(`secret=${secret}`);
  const code = nextCode({ secret });
  const turnOn = (change: object) =>
    send(factor.setSecondFactor, { token, body: { secret, code, password: PASSWORD, ...change } });
  expect([(await turnOn({ code: '12345' })).status, (await turnOn({ password: 'no' })).status]).toEqual([400, 400]);
  expect((await logIn(email)).status).toBe(200);

  expect(new Set((await turnOn({})).data.recovery_codes).size).toBe(10);
  expect((await whoIs(token)).data).toMatchObject({ has_second_factor: true, recovery_codes_left: 10 });
  expect((await whoIs(other)).status).toBe(401);
  expect(await statusWith({ email }, code), 'the code that turned it on is used up').toBe(401);
});

it('login then needs the password and a code, and sets no cookie before', async () => {
  const user = await enrolled();
  const asked = await logIn(user.email);
  expect([asked.status, asked.data, asked.headers.getSetCookie()]).toEqual([401, { detail: auth.CODE_NEEDED }, []]);
  const code = nextCode(user);
  expect((await withCode(user, code, OTHER_PASSWORD)).data.detail).toBe('Incorrect email or password.');
  expect(await statusWith(user, `${code.slice(0, 3)} ${code.slice(3)}`)).toBe(200);
});

it('a code works once, even when sent twice at once, and not after a later one or when it is old', async () => {
  const user = await enrolled();
  const code = nextCode(user);
  expect((await Promise.all([statusWith(user, code), statusWith(user, code)])).sort()).toEqual([200, 401]);
  const earlier = new TOTP({ secret: user.secret }).generate({ timestamp: Date.now() - 30_000 });
  expect(await statusWith(user, earlier)).toBe(401);
  const old = nextCode(user);
  passHours(1 / 60);
  expect(await statusWith(user, old)).toBe(401);
});

it('a recovery code works once, however it is typed, and new ones end the old', async () => {
  const user = await enrolled();
  const [first, second, third] = user.recoveryCodes;
  const typed = ` ${first.replaceAll('-', '').replaceAll('O', '0').replaceAll('I', '1').toLowerCase()} `;
  expect((await Promise.all([statusWith(user, typed), statusWith(user, typed)])).sort()).toEqual([200, 401]);
  expect((await whoIs(user.token)).data.recovery_codes_left).toBe(9);
  const body = { password: PASSWORD, code: second };
  const [fresh] = (await send(factor.replaceRecoveryCodes, { token: user.token, body })).data.recovery_codes;
  expect([await statusWith(user, third), await statusWith(user, fresh)]).toEqual([401, 200]);
});

it('wrong codes are limited to 5 in 15 minutes and 20 a day, and right ones do not count', async () => {
  const user = await enrolled();
  vi.stubEnv('RATE_LIMITS', 'on');
  expect(await statusWith(user, nextCode(user))).toBe(200);
  for (let round = 0; round < 4; round++) {
    for (let guess = 0; guess < 5; guess++) expect(await statusWith(user, 'wrong')).toBe(401);
    expect(await statusWith(user, nextCode(user))).toBe(429);
    passHours(0.3);
  }
  expect((await withCode(user, nextCode(user))).data.detail).toMatch(/^Too many wrong codes.* 23 hours/);
});

it('neither a password reset nor an invitation to another firm gets round it', async () => {
  const user = await enrolled();
  await forgot(user.email);
  expect((await reset(mailedToken(user.email, '/reset-password'))).status).toBe(200);
  expect((await logIn(user.email, OTHER_PASSWORD)).data.detail).toBe(auth.CODE_NEEDED);
  await invite(await newFirm(), user.email);
  expect((await accept(mailedToken(user.email, '/accept-invitation'))).status).toBe(200);
  expect((await logIn(user.email)).data.detail).toBe(auth.CODE_NEEDED);
  expect(await statusWith(user, nextCode(user))).toBe(200);
});

it('is replaced or turned off only with one of its codes', async () => {
  const user = await enrolled();
  await expect(enrol(user.token)).rejects.toThrow('already have a second factor');
  const moved = await enrol(user.token, nextCode(user));
  const turnOff = (code: string) => send(factor.turnOffSecondFactor, { ...user, body: { password: PASSWORD, code } });
  expect([(await turnOff(nextCode(user))).status, (await turnOff(nextCode(moved))).status]).toEqual([400, 200]);
  expect((await logIn(user.email)).status).toBe(200);
});

it('where the firm requires it, a user without one can only set it up, and API keys go on working', async () => {
  expect((await setRequired(await newFirm())).status, 'an admin without one').toBe(409);
  const admin = await enrolled();
  const { key } = await createApiKey(admin, 'Nightly');
  await invite(admin, 'late@example.com');
  await accept(mailedToken('late@example.com', '/accept-invitation'));
  const token = await sessionOf('late@example.com');
  const reads = async (bearer: string) => (await send(listImports, { token: bearer })).status;

  await setRequired(admin);
  expect([await reads(token), await reads(key), await reads(admin.token)]).toEqual([403, 200, 200]);
  expect((await whoIs(token)).data).toMatchObject({ second_factor_required: true, has_second_factor: false });
  const [code] = (await enrol(token)).recoveryCodes;
  expect(await reads(token)).toBe(200);
  const turnOff = async () =>
    (await send(factor.turnOffSecondFactor, { token, body: { password: PASSWORD, code } })).status;
  expect(await turnOff()).toBe(409);
  await setRequired(admin, false);
  expect([await turnOff(), await reads(token)]).toEqual([200, 200]);
});

it("an admin resets a colleague's but not their own, and the operator anyone's", async () => {
  const user = await enrolled();
  const resetBy = ({ token }: { token: string }) =>
    send(factor.resetSecondFactor, { token, params: { id: user.userId } });
  expect((await resetBy(user)).status).toBe(409);
  expect((await resetBy(await newUser(user.firmId, 'firm_admin'))).status).toBe(200);
  expect((await whoIs(user.token)).status).toBe(401);

  await enrol(await sessionOf(user.email));
  await resetSecondFactor(user.email.toUpperCase());
  expect((await logIn(user.email)).status).toBe(200);
});

it('stores neither secret nor codes readably, and recovery codes outlive a change of AUTH_SECRET', async () => {
  const user = await enrolled();
  const stored = JSON.stringify(await (await database()).select().from(users).where(eq(users.email, user.email)));
  for (const text of [user.secret, user.recoveryCodes[0].replaceAll('-', '')]) expect(stored).not.toContain(text);
  vi.stubEnv('AUTH_SECRET', 'another');
  expect((await withCode(user, nextCode(user))).data.detail).toContain('Use a recovery code');
  expect(await statusWith(user, user.recoveryCodes[0])).toBe(200);
});

it('an encrypted secret opens only unchanged, and for its owner', () => {
  const encrypted = encrypt('one', 'Schlüssel');
  expect(encrypt('one', 'Schlüssel')).not.toBe(encrypted);
  const changed = (encrypted[0] === 'A' ? 'B' : 'A') + encrypted.slice(1);
  expect([decrypt('one', encrypted), decrypt('two', encrypted), decrypt('one', changed)]).toEqual([
    'Schlüssel',
    null,
    null,
  ]);
});
