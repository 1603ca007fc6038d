import { describe, expect, it } from 'vitest';
import { database } from '@/db/database';
import { apiKeys } from '@/db/schema/accounts';
import { authorize } from '@/lib/accounts/authorize';
import { eraseFirm, grantSuperAdmin } from '@/lib/accounts/operator';
import * as firms from '@/lib/contract/endpoints/firms';
import { updateMapping } from '@/lib/contract/endpoints/mappings';
import { newEmail, newFirm, newUser, type SignedIn } from '../support/firms';
import { mailedToken, mailsTo } from '../support/outbox';
import { send } from '../support/routes';
import {
  accept,
  forgot,
  invite,
  logIn,
  OTHER_PASSWORD,
  passHours,
  register,
  reset,
  sessionOf,
  useAccounts,
  verify,
  whoIs,
} from './steps';

useAccounts();

const change = ({ token }: SignedIn, id: string, body: object) =>
  send(firms.changeUser, { token, params: { id }, body });
const invitationsOf = async ({ token }: SignedIn) =>
  firms.firmInvitations.answer.parse((await send(firms.firmInvitations, { token })).data);
const newKey = async ({ token }: SignedIn, name = 'Nightly') =>
  (await send(firms.createKey, { token, body: { name } })).data;
const useKey = (key: string) =>
  authorize(new Request('http://hub.test', { headers: { authorization: `Bearer ${key}` } }), 'member');

async function invited(admin: SignedIn, role = 'user') {
  const email = newEmail();
  await invite(admin, email, role);
  const id = (await invitationsOf(admin)).at(-1)?.id as string;
  return { email, id, link: mailedToken(email, '/accept-invitation') };
}

describe('an invitation', () => {
  it('adds a verified user with its role, once', async () => {
    const admin = await newFirm();
    const { email, link } = await invited(admin, 'firm_admin');
    expect([(await accept(link)).status, (await accept(link)).status]).toEqual([200, 400]);
    const { data } = await send(firms.firmUsers, { token: await sessionOf(email) });
    expect(data).toMatchObject([{ email: admin.email }, { email, role: 'firm_admin', is_active: true }]);
    expect(await invitationsOf(admin)).toEqual([]);
  });

  it('expires after a week, and resending replaces its link', async () => {
    const admin = await newFirm();
    const { email, id, link } = await invited(admin);
    passHours(7 * 24 + 1);
    const later = await newUser(admin.firmId, 'firm_admin');
    expect(await invitationsOf(later)).toMatchObject([{ status: 'expired' }]);
    expect((await accept(link)).status).toBe(400);
    await send(firms.resendInvitation, { token: later.token, params: { id } });
    expect([(await accept(link)).status, (await accept(mailedToken(email, '/accept-invitation'))).status]).toEqual([
      400, 200,
    ]);
  });

  it('stops working when revoked', async () => {
    const admin = await newFirm();
    const { id, link } = await invited(admin);
    await send(firms.revokeInvitation, { token: admin.token, params: { id } });
    expect((await accept(link)).status).toBe(400);
  });

  it("to another firm's user looks like any other, but carries no link", async () => {
    const [admin, outsider] = [await newFirm(), await newFirm()];
    await newUser(outsider.firmId);
    expect((await invite(admin, outsider.email)).text).toBe((await invite(admin, newEmail())).text);
    expect(await invitationsOf(admin)).toMatchObject([{ status: 'pending' }, { status: 'pending' }]);
    expect(mailsTo(outsider.email).map(({ text }) => text.includes('token='))).toEqual([false]);
  });

  it('can be accepted by someone who registered instead, whose empty firm then goes', async () => {
    const { email, link } = await invited(await newFirm('Rowan Capital'));
    await register(email, OTHER_PASSWORD);
    await verify(mailedToken(email, '/verify'));
    const before = await sessionOf(email, OTHER_PASSWORD);
    const { id } = (await send(firms.myFirm, { token: before })).data;
    expect((await accept(link)).status).toBe(200);
    expect((await whoIs(before)).status).toBe(401);
    expect((await whoIs(await sessionOf(email))).data).toMatchObject({ firm_name: 'Rowan Capital', role: 'user' });
    await expect(eraseFirm(id)).rejects.toThrow('No firm has the id');
  });

  it('cannot be accepted once that firm holds data', async () => {
    const alone = await newFirm();
    await invite(await newFirm('Rowan Capital'), alone.email);
    const body = { data_type: 'static_data', original_field: 'Note', mapped_field: null };
    expect((await send(updateMapping, { token: alone.token, body })).status).toBe(200);
    expect((await accept(mailedToken(alone.email, '/accept-invitation'))).data.detail).toContain('a firm with data');
    expect((await whoIs(alone.token)).data.firm_name).toBe(alone.firmName);
  });

  it('cannot move someone who has joined another firm meanwhile', async () => {
    const { email, link } = await invited(await newFirm());
    await invite(await newFirm('Rowan Capital'), email);
    await accept(mailedToken(email, '/accept-invitation'));
    expect((await accept(link)).status).toBe(400);
    expect((await whoIs(await sessionOf(email))).data.firm_name).toBe('Rowan Capital');
  });

  it('is refused for a colleague, and for the role super_admin', async () => {
    const admin = await newFirm();
    expect([
      (await invite(admin, admin.email)).status,
      (await invite(admin, newEmail(), 'super_admin')).status,
    ]).toEqual([409, 400]);
  });
});

describe('changing a user', () => {
  it('applies a new role to their open session', async () => {
    const admin = await newFirm();
    const user = await newUser(admin.firmId);
    await change(admin, user.userId, { role: 'firm_admin' });
    expect((await send(firms.myFirm, user)).status).toBe(200);
    expect((await change(admin, user.userId, { role: 'super_admin' })).status).toBe(422);
  });

  it('to inactive ends their sessions for good, and their logins until they are reactivated', async () => {
    const admin = await newFirm();
    const { email, link } = await invited(admin);
    await accept(link);
    const token = await sessionOf(email);
    const { id } = (await whoIs(token)).data;
    await forgot(email);
    await change(admin, id, { is_active: false });
    expect([(await logIn(email)).status, (await reset(mailedToken(email, '/reset-password'))).status]).toEqual([
      403, 400,
    ]);
    await change(admin, id, { is_active: true });
    expect([(await whoIs(token)).status, (await logIn(email)).status]).toEqual([401, 200]);
  });

  it.each([{ role: 'user' }, { is_active: false }])('by %o is refused for the last admin', async (body) => {
    const admin = await newFirm();
    expect((await change(admin, admin.userId, body)).status).toBe(409);
    expect((await send(firms.myFirm, admin)).status).toBe(200);
  });

  it('leaves one admin when two demote each other at once', async () => {
    const first = await newFirm();
    const second = await newUser(first.firmId, 'firm_admin');
    const answers = await Promise.all([
      change(first, second.userId, { role: 'user' }),
      change(second, first.userId, { role: 'user' }),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 403]);
  });

  it.each([{ role: 'user' }, { is_active: false }])(
    'by %o revokes the keys and invitations that they made',
    async (body) => {
      const admin = await newFirm();
      const leaver = await newUser(admin.firmId, 'firm_admin');
      const [kept, lost, { link }] = [await newKey(admin, 'Kept'), await newKey(leaver, 'Lost'), await invited(leaver)];
      await change(admin, leaver.userId, body);
      await expect(useKey(kept.key)).resolves.toMatchObject({ name: 'API key Kept' });
      await expect(useKey(lost.key)).rejects.toMatchObject({ status: 401 });
      expect((await accept(link)).status).toBe(400);
    },
  );
});

describe('an API key', () => {
  it('is shown once, stored hashed, and acts for its firm until revoked', async () => {
    const admin = await newFirm();
    const { id, key } = await newKey(admin);
    expect(await useKey(key)).toEqual({ firmId: admin.firmId, name: 'API key Nightly', userId: null, isAdmin: false });
    const listed = await send(firms.firmKeys, admin);
    expect(listed.data).toMatchObject([{ last_four: key.slice(-4), last_used_at: expect.any(String) }]);
    expect(listed.text + JSON.stringify(await (await database()).select().from(apiKeys))).not.toContain(key.slice(4));
    await send(firms.revokeKey, { token: admin.token, params: { id } });
    await expect(useKey(key)).rejects.toMatchObject({ status: 401 });
  });

  it('needs a name of its own', async () => {
    const admin = await newFirm();
    await newKey(admin);
    expect((await newKey(admin)).detail).toBe('Your firm already has a key named "Nightly".');
  });
});

it('the activity log lists who did what, newest first, a page at a time', async () => {
  const admin = await newFirm();
  const { email, link } = await invited(admin);
  await accept(link);
  await change(admin, (await whoIs(await sessionOf(email))).data.id, { role: 'firm_admin' });
  await newKey(admin);
  const { data } = await send(firms.firmActivity, { token: admin.token, query: { limit: '3', offset: '1' } });
  expect(data).toMatchObject({
    total: 5,
    rows: [
      { who: admin.email, action: 'user.role', detail: { email, role: 'firm_admin' } },
      { who: email, action: 'login' },
      { who: email, action: 'invitation.accept' },
    ],
  });
});

describe('the operator', () => {
  it('makes a super admin, who sees only their own firm and whom a firm admin cannot remove', async () => {
    const [admin, outsider] = [await newFirm(), await newFirm()];
    const user = await newUser(admin.firmId);
    await grantSuperAdmin(user.email.toUpperCase());
    expect((await send(firms.firmUsers, user)).data).toMatchObject([{ role: 'firm_admin' }, { role: 'super_admin' }]);
    expect((await change(user, outsider.userId, { is_active: false })).status).toBe(404);
    expect((await change(admin, user.userId, { is_active: false })).status).toBe(403);
    await expect(grantSuperAdmin(newEmail())).rejects.toThrow('No verified account');
  });

  it.each(['email', 'firmId'] as const)('erases a firm by %s, and no other', async (handle) => {
    const [admin, outsider] = [await newFirm(), await newFirm()];
    await forgot(admin.email);
    expect(await eraseFirm(admin[handle])).toEqual({ id: admin.firmId, name: admin.firmName });
    expect([(await whoIs(admin.token)).status, (await whoIs(outsider.token)).status]).toEqual([401, 200]);
    await expect(eraseFirm(admin[handle])).rejects.toThrow('No firm has');
  });
});
