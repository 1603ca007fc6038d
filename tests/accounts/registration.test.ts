import { describe, expect, it } from 'vitest';
import { database } from '@/db/database';
import { links, registrations } from '@/db/schema/accounts';
import * as auth from '@/lib/contract/endpoints/auth';
import { newEmail, newFirm } from '../support/firms';
import { mailedToken, mailsTo } from '../support/outbox';
import { send } from '../support/routes';
import {
  accept,
  forgot,
  invite,
  logIn,
  OTHER_PASSWORD,
  PASSWORD,
  passHours,
  register,
  reset,
  sessionOf,
  signUp,
  useAccounts,
  verify,
  whoIs,
} from './steps';

useAccounts();

const resend = (email: string) => send(auth.resendVerification, { body: { email } });

describe('registering', () => {
  it('makes a new firm and its admin once the address is verified', async () => {
    const email = newEmail();
    await register(` ${email.toUpperCase()} `);
    expect((await logIn(email)).data.detail).toContain('verify');
    expect((await logIn(email, OTHER_PASSWORD)).data.detail).toBe('Incorrect email or password.');
    await verify(mailedToken(email, '/verify'));
    const { data } = await whoIs(await sessionOf(email));
    expect(auth.me.answer.strict().parse(data)).toMatchObject({
      email,
      role: 'firm_admin',
      firm_name: 'Larch Asset Management',
    });
  });

  it.each([
    [{ password: 'k3#vb9x' }, 'Password must be at least 8 characters long'],
    [{ confirm_password: OTHER_PASSWORD }, 'Passwords do not match'],
    [{ email: ' ' }, 'Email is required'],
    [{ email: 'a@example.com, b@example.com' }, 'Enter a valid email address'],
    [{ company: undefined }, 'Company is required'],
    ...['Password1', '12345678', 'aaaaaaaaaa', 'abcdefghij', '        '].map((password) => [
      { password },
      expect.stringContaining('too common'),
    ]),
  ])('refuses %o', async (fault, detail) => {
    const body = {
      first_name: 'Test',
      last_name: 'User',
      company: 'Larch',
      email: newEmail(),
      password: PASSWORD,
      ...fault,
    };
    expect(await send(auth.register, { body })).toMatchObject({ status: 422, data: { detail } });
  });

  it('stores only hashes of the password and the link', async () => {
    const email = newEmail();
    await register(email);
    const db = await database();
    const stored = JSON.stringify([await db.select().from(registrations), await db.select().from(links)]);
    expect(stored).toContain('$argon2id$');
    expect(stored).not.toContain(PASSWORD);
    expect(stored).not.toContain(mailedToken(email, '/verify'));
  });

  it('answers alike for a taken and a free address, also at the login after it', async () => {
    const [taken, free] = [(await signUp()).email, newEmail()];
    const seen = async (email: string) =>
      [
        await register(email, OTHER_PASSWORD),
        await logIn(email, OTHER_PASSWORD),
        await logIn(email, 'neither-of-the-two'),
        await resend(email),
        await forgot(email),
      ].map(({ status, text }) => [status, text]);
    expect(await seen(taken)).toEqual(await seen(free));
    expect(mailsTo(taken)[1]?.subject).toBe('You already have a Data Hub account');
    expect((await logIn(taken)).status).toBe(200);
  });
});

describe('a verification link', () => {
  it('works once, even when opened twice at the same moment', async () => {
    const email = newEmail();
    await register(email);
    const token = mailedToken(email, '/verify');
    const answers = await Promise.all([verify(token), verify(token)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
  });

  it('expires after a day, and a resent one works', async () => {
    const email = newEmail();
    await register(email);
    passHours(25);
    expect(await verify(mailedToken(email, '/verify'))).toMatchObject({
      status: 400,
      data: { detail: 'Invalid or expired link' },
    });
    await resend(email);
    expect((await verify(mailedToken(email, '/verify'))).status).toBe(200);
  });

  it('is good for no other purpose', async () => {
    const email = newEmail();
    await register(email);
    await forgot(email);
    const token = mailedToken(email, '/verify');
    const answers = [await reset(token), await accept(token), await verify(mailedToken(email, '/reset-password'))];
    expect(answers.map(({ status }) => status)).toEqual([400, 400, 400]);
  });

  it('is deleted with its registration after a week', async () => {
    const email = newEmail();
    await register(email);
    passHours(7 * 24 + 1);
    await register(newEmail());
    const db = await database();
    expect(JSON.stringify([await db.select().from(registrations), await db.select().from(links)])).not.toContain(email);
  });
});

describe("when a stranger has registered someone's address", () => {
  async function claimedAddress(email = newEmail()) {
    await register(email, OTHER_PASSWORD, 'Stranger Ltd');
    return { email, strangersLink: mailedToken(email, '/verify') };
  }

  async function expectOwnerAlone({ email, strangersLink }: { email: string; strangersLink: string }) {
    expect((await verify(strangersLink)).status).toBe(400);
    expect((await logIn(email, OTHER_PASSWORD)).status).toBe(401);
    return (await whoIs(await sessionOf(email))).data;
  }

  it('the owner registers with their own password and company', async () => {
    const claim = await claimedAddress();
    await register(claim.email);
    await verify(mailedToken(claim.email, '/verify'));
    expect((await expectOwnerAlone(claim)).firm_name).toBe('Larch Asset Management');
  });

  it("the owner's earlier link still works", async () => {
    const email = newEmail();
    await register(email);
    const ownLink = mailedToken(email, '/verify');
    const claim = await claimedAddress(email);
    await verify(ownLink);
    await expectOwnerAlone(claim);
  });

  it("an owner who opens the stranger's link is asked for the password, which picks their own registration", async () => {
    const email = newEmail();
    await register(email);
    const claim = await claimedAddress(email);
    expect((await verify(claim.strangersLink, { ask_if_contested: true })).status).toBe(409);
    expect((await verify(claim.strangersLink, { password: 'neither-of-the-two' })).status).toBe(409);
    expect((await verify(claim.strangersLink, { password: PASSWORD })).status).toBe(200);
    expect((await expectOwnerAlone(claim)).firm_name).toBe('Larch Asset Management');
  });

  it('the owner can accept an invitation', async () => {
    const claim = await claimedAddress();
    await invite(await newFirm('Rowan Capital'), claim.email);
    await accept(mailedToken(claim.email, '/accept-invitation'));
    expect(await expectOwnerAlone(claim)).toMatchObject({ role: 'user', firm_name: 'Rowan Capital' });
  });

  it('the owner can take the address by a password reset', async () => {
    const claim = await claimedAddress();
    await forgot(claim.email);
    await reset(mailedToken(claim.email, '/reset-password'), PASSWORD);
    await expectOwnerAlone(claim);
  });
});

it('registering twice with one password is no contest, and the later details count', async () => {
  const email = newEmail();
  await register(email, PASSWORD, 'Mistyped');
  const firstLink = mailedToken(email, '/verify');
  await register(email, PASSWORD, 'Corrected');
  expect((await verify(firstLink, { ask_if_contested: true })).status).toBe(200);
  expect((await whoIs(await sessionOf(email))).data.firm_name).toBe('Corrected');
});

describe('the verify page', () => {
  const open = (email: string, cookie = '', password?: string) =>
    send(auth.verifyEmail, {
      body: { token: mailedToken(email, '/verify'), ask_if_elsewhere: true, password },
      headers: { cookie },
    });
  const cookieOf = ({ headers }: { headers: Headers }) => headers.getSetCookie()[0].split(';')[0];

  it('verifies in the browser that registered, with its password even when the link is a later stranger’s', async () => {
    const email = newEmail();
    const cookie = cookieOf(await register(email));
    await register(email, OTHER_PASSWORD);
    expect((await open(email, cookie)).status).toBe(200);
    expect([(await logIn(email)).status, (await logIn(email, OTHER_PASSWORD)).status]).toEqual([200, 401]);
  });

  it('activates nothing in any other browser until the password is typed', async () => {
    const email = newEmail();
    await register(email);
    const ofAnotherAddress = cookieOf(await register(newEmail()));
    for (const answer of [
      await open(email),
      await open(email, ofAnotherAddress),
      await open(email, '', OTHER_PASSWORD),
    ]) {
      expect(answer.status).toBe(409);
    }
    expect((await logIn(email)).status).toBe(401);
    expect((await open(email, '', PASSWORD)).status).toBe(200);
  });
});
