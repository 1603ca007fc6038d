import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { firmInvitations, resendInvitation } from '@/lib/contract/endpoints/firms';
import { newEmail, newFirm } from '../support/firms';
import { mailsTo } from '../support/outbox';
import { send } from '../support/routes';
import { forgot, invite, PASSWORD, register, useAccounts, verify } from './steps';

useAccounts();

describe('with a Resend key', () => {
  let received: { path?: string; authorization?: string; mail: Record<string, string> }[];
  let isFailing: boolean;
  const resend = createServer(async (request, response) => {
    const mail = (await json(request)) as Record<string, string>;
    if (!isFailing) received.push({ path: request.url, authorization: request.headers.authorization, mail });
    response.writeHead(isFailing ? 429 : 200, { 'content-type': 'application/json' });
    response.end(JSON.stringify(isFailing ? { name: 'rate_limit_exceeded', message: 'Slow down' } : { id: 'mail-1' }));
  });

  beforeAll(() => once(resend.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => void resend.close());
  beforeEach(() => {
    [received, isFailing] = [[], false];
    vi.stubEnv('RESEND_BASE_URL', `http://127.0.0.1:${(resend.address() as AddressInfo).port}`);
    vi.stubEnv('RESEND_API_KEY', 're_test');
    vi.stubEnv('MAIL_FROM', 'Data Hub <hub@example.com>');
    vi.spyOn(console, 'error').mockImplementation(() => {});
  });

  it('mail goes through Resend, and neither to the outbox nor the terminal', async () => {
    const email = newEmail();
    vi.mocked(console.info).mockClear();
    await register(email);
    expect(received).toMatchObject([
      { path: '/emails', authorization: 'Bearer re_test', mail: { from: 'Data Hub <hub@example.com>', to: email } },
    ]);
    expect((await verify(/token=(\w+)/.exec(received[0].mail.text)?.[1] ?? '')).status).toBe(200);
    expect(mailsTo(email)).toEqual([]);
    expect(console.info).not.toHaveBeenCalled();
  });

  it('a name stays one line of plain text', async () => {
    await register(newEmail(), PASSWORD, '<b>Larch</b>\r\n\r\nand Sons');
    expect(received[0].mail.html).toBeUndefined();
    expect(received[0].mail.text).toContain('"<b>Larch</b> and Sons"');
  });

  it('a failed send is reported alike for any address, and can be tried again', async () => {
    const [known, unknown] = [(await newFirm()).email, newEmail()];
    isFailing = true;
    for (const answer of [await forgot(known), await forgot(unknown), await register(unknown)]) {
      expect(answer).toMatchObject({
        status: 502,
        data: { detail: 'The email could not be sent. Please try again in a moment.' },
      });
    }
    isFailing = false;
    expect([(await register(unknown)).status, received.length]).toEqual([200, 1]);
  });

  it('an invitation whose mail failed is listed as not sent, until it is resent', async () => {
    const admin = await newFirm();
    isFailing = true;
    expect((await invite(admin, newEmail())).status).toBe(502);
    const [{ id, status }] = (await send(firmInvitations, admin)).data;
    expect(status).toBe('not_sent');
    isFailing = false;
    await send(resendInvitation, { token: admin.token, params: { id } });
    expect((await send(firmInvitations, admin)).data).toMatchObject([{ id, status: 'pending' }]);
  });
});

it('without a key, mail is printed and saved in the outbox', async () => {
  const email = newEmail();
  await register(email);
  const [mail] = mailsTo(email);
  expect(Object.keys(mail)).toEqual(['to', 'subject', 'text']);
  expect(console.info).toHaveBeenLastCalledWith(expect.stringContaining(mail.text));
});
