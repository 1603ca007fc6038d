import { statSync } from 'node:fs';
import { NextRequest } from 'next/server';
import { describe, expect, it, vi } from 'vitest';
import { returnAddress } from '@/lib/accounts/return-address';
import * as auth from '@/lib/contract/endpoints/auth';
import { dataPath } from '@/lib/runtime/paths';
import { middleware } from '@/middleware';
import { newEmail, newFirm } from '../support/firms';
import { mailedToken, mailsTo } from '../support/outbox';
import { send } from '../support/routes';
import {
  forgot,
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

const statusesOf = (...tokens: string[]) => Promise.all(tokens.map(async (token) => (await whoIs(token)).status));

describe('logging in', () => {
  it('takes the password as typed, else trimmed', async () => {
    const [plain, spaced] = [await signUp(), await signUp(`${PASSWORD} `)];
    expect((await logIn(plain.email, ` ${PASSWORD} `)).status).toBe(200);
    expect((await logIn(spaced.email, PASSWORD)).status).toBe(401);
  });

  it('sets the token as an httpOnly cookie, which is secure over HTTPS', async () => {
    const { email } = await signUp();
    vi.stubEnv('APP_URL', 'https://hub.example.com');
    const { headers, data } = await logIn(email);
    const [cookie] = headers.getSetCookie();
    expect(cookie).toContain(`__Host-next-auth.session-token=${data.access_token};`);
    expect(cookie).toMatch(/Path=\/;.*Secure; HttpOnly; SameSite=lax/);
  });

  it.each([
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
    { origin: 'https://other.example' },
    { origin: 'null' },
  ])('is refused from another site: %o', async (headers) => {
    expect((await logIn(newEmail(), PASSWORD, headers)).status).toBe(403);
  });
});

describe('a session', () => {
  it('ends at logout, and leaves the others', async () => {
    const { email, token } = await signUp();
    const other = await sessionOf(email);
    await send(auth.logout, { token });
    expect(await statusesOf(token, other)).toEqual([401, 200]);
  });

  it('ends after a week', async () => {
    const { token } = await newFirm();
    passHours(7 * 24 + 1);
    expect(await statusesOf(token)).toEqual([401]);
  });

  it('is not opened by its cookie alone', async () => {
    const { token } = await newFirm();
    expect((await send(auth.logout, { headers: { cookie: `next-auth.session-token=${token}` } })).status).toBe(401);
  });

  it('depends on AUTH_SECRET, else on a secret that only its owner can read', async () => {
    const { token } = await newFirm();
    expect(statSync(dataPath('auth-secret')).mode & 0o777).toBe(0o600);
    vi.stubEnv('AUTH_SECRET', 'another-secret-of-sufficient-length');
    expect(await statusesOf(token)).toEqual([401]);
  });
});

describe('a password reset', () => {
  it('ends every session and every other link, and works once', async () => {
    const { email, token } = await signUp();
    await forgot(email);
    const earlier = mailedToken(email, '/reset-password');
    await forgot(email);
    const link = mailedToken(email, '/reset-password');
    expect((await reset(link)).status).toBe(200);
    expect([(await reset(link)).status, (await reset(earlier)).status]).toEqual([400, 400]);
    expect([await statusesOf(token), (await logIn(email)).status]).toEqual([[401], 401]);
    await sessionOf(email, OTHER_PASSWORD);
  });

  it('keeps its link when the password is refused, but only for an hour', async () => {
    const { email } = await newFirm();
    await forgot(email);
    const link = mailedToken(email, '/reset-password');
    expect([(await reset(link, 'password123')).status, (await reset(link, 'password123')).status]).toEqual([422, 422]);
    passHours(1.1);
    expect(await reset(link)).toMatchObject({ status: 400, data: { detail: 'Invalid reset token' } });
  });

  it("builds its link from APP_URL, whatever the request's host", async () => {
    const { email } = await newFirm();
    vi.stubEnv('APP_URL', 'https://hub.example.com/');
    await forgot(email, { host: 'other.example', 'x-forwarded-host': 'other.example' });
    expect(mailsTo(email)[0]?.text).toContain('\nhttps://hub.example.com/reset-password?token=');
  });
});

it('changing the password needs the current one, and ends the other sessions', async () => {
  const { email, token } = await signUp();
  const other = await sessionOf(email);
  const change = (current_password: string) =>
    send(auth.changePassword, { token, body: { current_password, new_password: OTHER_PASSWORD } });
  expect((await change('not-the-current-one')).status).toBe(400);
  expect((await change(PASSWORD)).status).toBe(200);
  expect(await statusesOf(token, other)).toEqual([200, 401]);
  await sessionOf(email, OTHER_PASSWORD);
});

describe('the middleware', () => {
  const visit = (path: string, token = '') =>
    middleware(new NextRequest(`http://hub.test${path}`, { headers: { cookie: `next-auth.session-token=${token}` } }));

  it.each(['/', '/upload', '/funds/LU0000000009?tab=emt', '/imports', '/gaps', '/mappings'])(
    'guards %s and remembers it',
    async (path) => {
      const login = new URL((await visit(path, 'not-a-token')).headers.get('location') ?? '');
      expect([login.pathname, login.searchParams.get('from')]).toEqual(['/login', path]);
      expect((await visit(path, (await newFirm()).token)).status).toBe(200);
    },
  );

  it('lets public pages through, each time with a new nonce', async () => {
    const policies = await Promise.all(
      ['/login', '/api-reference'].map(async (path) => (await visit(path)).headers.get('content-security-policy')),
    );
    expect(policies).toEqual(
      Array(2).fill(expect.stringMatching(/script-src 'self' 'nonce-[\w=+/]+' 'strict-dynamic';/)),
    );
    expect(policies[0]).not.toBe(policies[1]);
  });
});

describe('the return address', () => {
  it('keeps a page of this site', () => {
    expect(returnAddress('/funds?search=a%20b')).toBe('/funds?search=a%20b');
  });

  it.each([
    undefined,
    '/',
    'https://other.example',
    '//other.example',
    '/\\other.example',
    '/\t/other.example',
    '/.//other.example',
    'javascript:void(0)',
    '/login',
    '/api/auth/me',
    '//[',
  ])('replaces %j with the Data Hub', (from) => {
    expect(returnAddress(from)).toBe('/upload');
  });
});
