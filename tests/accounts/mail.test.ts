import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json, text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { sendMail } from '@/lib/accounts/mail/send';
import { sendChase } from '@/lib/contract/endpoints/chasing';
import { firmInvitations, resendInvitation } from '@/lib/contract/endpoints/firms';
import { saveSender } from '@/lib/contract/endpoints/senders';
import { putUniverse } from '@/lib/contract/endpoints/universe';
import { A, hubFirm } from '../services/firm';
import { newEmail, newFirm } from '../support/firms';
import { mailsTo } from '../support/outbox';
import { send } from '../support/routes';
import { freePort } from '../support/server';
import { accept, forgot, invite, PASSWORD, register, useAccounts, verify } from './steps';

useAccounts();

const FINAL = /trying again will not help/;

describe('with a Resend key', () => {
  let received: { path?: string; authorization?: string; mail: Record<string, string> }[];
  let isFailing: boolean;
  /** Answered first, one for each request. */
  let refusals: [statusCode: number, name: string][];
  let keys: unknown[];
  const resend = createServer(async (request, response) => {
    const mail = (await json(request)) as Record<string, string>;
    keys.push(request.headers['idempotency-key']);
    const [statusCode, name] = refusals.shift() ?? (isFailing ? [429, 'rate_limit_exceeded'] : [200]);
    if (!name) received.push({ path: request.url, authorization: request.headers.authorization, mail });
    response.writeHead(statusCode, { 'content-type': 'application/json', 'retry-after': '0' });
    response.end(JSON.stringify(name ? { statusCode, name, message: 'No' } : { id: 'mail-1' }));
  });

  beforeAll(() => once(resend.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => void resend.close());
  beforeEach(() => {
    [received, isFailing, refusals, keys] = [[], false, [], []];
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

  it('a mail that meets the rate limit is tried again, under the same idempotency key', async () => {
    refusals = Array(2).fill([429, 'rate_limit_exceeded']);
    expect((await forgot(newEmail())).status).toBe(200);
    expect(received).toHaveLength(1);
    expect(keys).toEqual(Array(3).fill(expect.stringMatching(`^${keys[0]}$`)));
  });

  it.each([
    [403, 'validation_error'],
    [401, 'invalid_api_key'],
    [429, 'monthly_quota_exceeded'],
  ])('%i %s is tried once, and the user is not told to try again', async (statusCode, name) => {
    refusals = [[statusCode, name]];
    expect(await forgot(newEmail())).toMatchObject({ status: 502, data: { detail: expect.stringMatching(FINAL) } });
    expect(keys).toHaveLength(1);
  });

  it('an invitation link lives until a new one has been sent', async () => {
    const admin = await newFirm();
    const tokenIn = (index: number) => /token=(\w+)/.exec(received[index].mail.text)?.[1] ?? '';
    await invite(admin, newEmail());
    await invite(admin, newEmail());
    const [kept, replaced] = (await send(firmInvitations, admin)).data;
    await send(resendInvitation, { token: admin.token, params: { id: replaced.id } });
    isFailing = true;
    expect((await send(resendInvitation, { token: admin.token, params: { id: kept.id } })).status).toBe(502);
    expect((await send(firmInvitations, admin)).data[0]).toEqual(kept);
    const answers = [await accept(tokenIn(0)), await accept(tokenIn(1)), await accept(tokenIn(2))];
    expect(answers.map(({ status }) => status)).toEqual([200, 400, 200]);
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

describe('with an SMTP server', () => {
  const MAIL = { to: 'user@example.com', subject: 'Fees', text: 'Hello' };

  /** The server's certificate is its library's own, which no authority has signed. */
  async function smtpServer(query = '', options = {}) {
    const received: { user: string; isSecure: boolean; source: string }[] = [];
    const server = new SMTPServer({
      logger: false,
      disableReverseLookup: true,
      onAuth: ({ username, password }, _session, done) =>
        password === 'p@ss' ? done(null, { user: username }) : done(new Error('No')),
      onData: async (stream, { user, secure }, done) => {
        received.push({ user, isSecure: secure, source: await text(stream) });
        done();
      },
      ...options,
    }).on('error', () => {});
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close());
    vi.stubEnv('SMTP_URL', `smtp://hub:p%40ss@127.0.0.1:${server.server.address().port}${query}`);
    vi.stubEnv('MAIL_FROM', 'Data Hub <hub@example.com>');
    return received;
  }

  it('mail goes there, and a repeated idempotency key gives the same Message-ID', async () => {
    const received = await smtpServer();
    for (const key of ['a', 'a', 'b']) await sendMail(MAIL, key);
    expect(received[0]).toMatchObject({ user: 'hub', isSecure: true });
    expect(received[0].source).toMatch(/From: Data Hub <hub@example.com>\r\nTo: user@example.com.*Hello/s);
    const [first, repeat, other] = received.map(({ source }) => /Message-ID: (.*)/.exec(source)?.[1]);
    expect([repeat === first, other === first]).toEqual([true, false]);
    expect(mailsTo(MAIL.to)).toEqual([]);
  });

  it.each([
    ['offers none', { disabledCommands: ['STARTTLS'], allowInsecureAuth: true }],
    ['has an untrusted certificate', {}],
  ])('where TLS is required, a server that %s gets nothing', async (_fault, options) => {
    const received = await smtpServer('?requireTLS=true', options);
    await expect(sendMail(MAIL)).rejects.toThrow(FINAL);
    expect(received).toEqual([]);
  });

  it.each([
    [451, 'not_taken'],
    [550, 'refused'],
  ])('after a reply of %i the mail is %s', async (responseCode, fate) => {
    await smtpServer('', { onRcptTo: (_to, _session, done) => done(Object.assign(new Error('No'), { responseCode })) });
    await expect(sendMail(MAIL)).rejects.toMatchObject({ status: 502, fate });
  });

  it('a server that is down has not taken the mail', async () => {
    await smtpServer();
    vi.stubEnv('SMTP_URL', `smtp://127.0.0.1:${await freePort()}`);
    await expect(sendMail(MAIL)).rejects.toMatchObject({ fate: 'not_taken' });
  });

  async function chase(...addresses: string[]) {
    const firm = await hubFirm();
    await firm.call(putUniverse, { body: { rows: [{ isin: A, sender: 'Larch' }] } });
    await firm.call(saveSender, { body: { sender: 'Larch', contacts: addresses.map((email) => ({ email })) } });
    return firm.attempt(sendChase, { body: { sender: 'Larch', data_type: 'emt_data' } });
  }

  it('a chase that the server does not confirm is handed over once, and its user is not told to try again', async () => {
    const onData = vi.fn((stream) => stream.resume());
    await smtpServer('?socketTimeout=1500', { onData, closeTimeout: 1 });
    expect(await chase(MAIL.to)).toMatchObject({ status: 502, data: { detail: expect.stringContaining('may have') } });
    expect(onData).toHaveBeenCalledOnce();
  });

  it('a chase names the address that the server refused, although another took it', async () => {
    const onRcptTo = ({ address }, _session, done) => done(address === MAIL.to ? new Error('No such user') : undefined);
    await smtpServer('', { onRcptTo });
    expect((await chase(MAIL.to, 'desk@example.com')).data).toMatchObject({
      to: ['desk@example.com'],
      refused: [MAIL.to],
    });
  });
});

it('without a mail service, mail is printed and saved in the outbox', async () => {
  const email = newEmail();
  await register(email);
  const [mail] = mailsTo(email);
  expect(Object.keys(mail)).toEqual(['to', 'subject', 'text']);
  expect(console.info).toHaveBeenLastCalledWith(expect.stringContaining(mail.text));
});
