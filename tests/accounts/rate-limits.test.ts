import { beforeEach, describe, expect, it, vi } from 'vitest';
import { database } from '@/db/database';
import { rateLimits } from '@/db/schema/accounts';
import { networkOf } from '@/lib/accounts/network';
import { limitLogins, limitUploads } from '@/lib/accounts/rate-limits';
import { newEmail, newFirm, newUser } from '../support/firms';
import { mailedToken, mailsTo } from '../support/outbox';
import { forgot, invite, logIn, OTHER_PASSWORD, PASSWORD, passHours, reset, signUp, useAccounts } from './steps';

useAccounts();
beforeEach(async () => {
  vi.stubEnv('RATE_LIMITS', 'on');
  await (await database()).delete(rateLimits);
});

const from = (address: string) => ({ 'x-forwarded-for': address });
const times = <T>(count: number, act: (i: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, i) => act(i)));
const countOf = (status: number, answers: { status: number }[]) =>
  answers.filter((answer) => answer.status === status).length;
const cookieFrom = ({ headers }: { headers: Headers }) => ({
  cookie: headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; '),
});

/** Uses up an account's shared limit, as failed logins from many networks would. */
const exhaust = (email: string) => times(100, (i) => limitLogins({ network: `198.51.100.${i}` }, email));

describe('failed logins', () => {
  it('stop at ten, also in parallel, until Retry-After has passed', async () => {
    const { email } = await signUp();
    const answers = await times(14, () => logIn(email, OTHER_PASSWORD));
    expect([countOf(401, answers), countOf(429, answers)]).toEqual([10, 4]);
    const refused = await logIn(email);
    expect(refused).toMatchObject({ status: 429, data: { detail: expect.stringContaining('Too many failed logins') } });
    passHours((Number(refused.headers.get('retry-after')) + 1) / 3600);
    expect((await logIn(email)).status).toBe(200);
  });

  it('do not include those that succeed', async () => {
    const { email } = await signUp();
    for (let i = 0; i < 12; i++) expect((await logIn(email)).status).toBe(200);
  });

  it('lock out neither the owner elsewhere nor a colleague at the same address', async () => {
    const [owner, colleague] = [await signUp(), await signUp()];
    await times(11, () => logIn(owner.email, OTHER_PASSWORD, from('192.0.2.1')));
    expect((await logIn(owner.email, PASSWORD, from('192.0.2.2'))).status).toBe(200);
    expect((await logIn(colleague.email, PASSWORD, from('192.0.2.1'))).status).toBe(200);
  });

  it('from many networks close the account to all but the browsers that know it', async () => {
    const [owner, other] = [await signUp(), await signUp()];
    const [ownBrowser, otherBrowser] = [cookieFrom(await logIn(owner.email)), cookieFrom(await logIn(other.email))];
    await exhaust(owner.email);
    expect((await logIn(owner.email, PASSWORD, otherBrowser)).status).toBe(429);
    expect((await logIn(owner.email, PASSWORD, ownBrowser)).status).toBe(200);
  });

  it('do not keep out an owner who has just reset the password', async () => {
    const { email } = await newFirm();
    await exhaust(email);
    await forgot(email);
    const browser = cookieFrom(await reset(mailedToken(email, '/reset-password')));
    expect((await logIn(email, OTHER_PASSWORD, browser)).status).toBe(200);
  });

  it('are counted without storing an address', async () => {
    await logIn(newEmail(), PASSWORD, from('192.0.2.1'));
    const rows = await (await database()).select().from(rateLimits);
    expect(rows).toHaveLength(3);
    expect(JSON.stringify(rows)).not.toMatch(/example\.com|192\.0/);
  });
});

it('mails to one address stop at five, whatever the caller puts before the entry of the proxy', async () => {
  vi.stubEnv('TRUSTED_PROXIES', '1');
  const email = newEmail();
  const answers = await times(7, (i) => forgot(email, from(`198.51.100.${i}, 192.0.2.1`)));
  expect([countOf(429, answers), mailsTo(email).length]).toEqual([2, 5]);
});

it("one firm's invitations to an address stop at five, and don't block another firm's", async () => {
  const [first, second, email] = [await newFirm(), await newFirm(), newEmail()];
  expect(countOf(429, await times(6, () => invite(first, email)))).toBe(1);
  expect((await invite(second, email)).status).toBe(200);
});

it('uploads stop at 120 for one user, but not for a colleague, nor with RATE_LIMITS off', async () => {
  const admin = await newFirm();
  await times(120, () => limitUploads(admin));
  await expect(limitUploads(admin)).rejects.toMatchObject({
    status: 429,
    headers: { 'retry-after': expect.stringMatching(/^\d+$/) },
  });
  await expect(limitUploads(await newUser(admin.firmId))).resolves.toBeUndefined();
  vi.stubEnv('RATE_LIMITS', 'off');
  await expect(limitUploads(admin)).resolves.toBeUndefined();
});

it.each([
  ['0', '192.0.2.1', '192.0.2.1'],
  ['2', '198.51.100.7, 192.0.2.1:5021, 203.0.113.9', '192.0.2.1'],
  ['1', '::ffff:192.0.2.1', '192.0.2.1'],
  ['1', '[2001:db8:0:7::5]:443', '2001:db8:0:7'],
  ['2', '192.0.2.1', 'unknown'],
  ['1', 'no address', 'unknown'],
])('with %s trusted proxies, "%s" is the network %s', (proxies, header, network) => {
  vi.stubEnv('TRUSTED_PROXIES', proxies);
  expect(networkOf(new Request('http://hub.test', { headers: from(header) }))).toBe(network);
});
