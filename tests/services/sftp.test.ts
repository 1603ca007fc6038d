import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { database } from '@/db/database';
import { recipients } from '@/db/schema/deliveries';
import { approveDelivery, sendDelivery } from '@/lib/contract/endpoints/deliveries';
import { createLayout } from '@/lib/contract/endpoints/layouts';
import { listRecipients, testConnection, updateRecipient } from '@/lib/contract/endpoints/recipients';
import { workOnJobs } from '@/lib/jobs/local';
import { useDatabase } from '../support/database';
import { mailsTo } from '../support/outbox';
import { newKeyPair, passwordServer, SSHD, startSftpServer } from '../support/sftp-server';
import { firmWithRecipient } from './deliveries-scene';

useDatabase();
beforeAll(() => void vi.stubEnv('SFTP_ALLOWED_NETWORKS', '127.0.0.1/32'));

describe.skipIf(!SSHD)('with OpenSSH', () => {
  let server: Awaited<ReturnType<typeof startSftpServer>>;
  beforeAll(async () => {
    server = await startSftpServer();
  });
  beforeEach(() => {
    rmSync(server.folder, { recursive: true, force: true });
    mkdirSync(server.folder);
  });
  afterAll(() => server.close());

  async function connected() {
    const scene = await firmWithRecipient({ sftp: server.access });
    const { host_key } = await scene.firm.call(testConnection, { params: scene.params });
    async function retry({ id }: { id: string }, body = {}) {
      await scene.firm.call(sendDelivery, { params: { id }, body });
      await workOnJobs();
      return scene.view({ id });
    }
    return { ...scene, host_key, retry };
  }

  it('puts the approved bytes there once, and replaces no file that is still waiting', async () => {
    const { email, ready, deliver, file, retry, setCosts } = await connected();
    const first = await deliver();
    const [{ name }] = first.files;
    expect([first.status, readdirSync(server.folder), mailsTo(email)]).toEqual(['sent', [name], []]);
    await retry(first, { again: true });
    await setCosts(ready[0], '0.0123');
    const second = await deliver({ corrects: first.id, reason: 'A wrong fee', changes_only: true });
    const there = readdirSync(server.folder).map((each) => [each, readFileSync(join(server.folder, each), 'utf8')]);
    expect(Object.fromEntries(there)).toEqual({
      [name]: (await file(first)).text,
      [name.replace('.csv', '_2.csv')]: (await file(second)).text,
    });
  });

  it('a value that is changed back arrives last, although its file is like one that is still waiting', async () => {
    const { firm, ready, params, body, deliver, setCosts } = await connected();
    const columns = [{ header: 'Costs', data_type: 'emt_data', field: '07100' }];
    const { id: layout } = await firm.call(createLayout, { body: { name: 'Fees', columns } });
    const details = { files: [{ layout, format: 'csv' }], selection: { isins: [ready[0]] } };
    await firm.call(updateRecipient, { params, body: { ...body, ...details } });
    const fees = ['0.021', '0.022', '0.021'];
    for (const fee of fees) {
      await setCosts(ready[0], fee);
      await deliver();
    }
    const there = readdirSync(server.folder).sort();
    expect(there.map((name) => readFileSync(join(server.folder, name), 'utf8').split('\r\n')[1])).toEqual(fees);
  });

  it('a retry to another folder puts every file there', async () => {
    const { firm, params, body, draft, view, retry } = await connected();
    const files = ['csv', 'xlsx'].map((format) => ({ standard: 'emt', format }));
    await firm.call(updateRecipient, { params, body: { ...body, files } });
    const { id } = await draft();
    mkdirSync(join(server.folder, `${id}-1.part`));
    await firm.call(approveDelivery, { params: { id } });
    await workOnJobs();
    expect((await view({ id })).events.map(({ step }) => step).slice(-2)).toEqual(['upload', 'fail']);

    const folder = join(server.folder, 'other');
    mkdirSync(folder);
    await firm.call(updateRecipient, { params, body: { ...body, files, sftp: { ...server.access, folder } } });
    expect([(await retry({ id })).status, readdirSync(folder).length]).toEqual(['sent', 2]);
  });

  it('sends nothing to a server whose key has changed, until an admin pins the new one', async () => {
    const { firm, params, host_key, deliver, retry } = await connected();
    await server.changeHostKey();
    const failed = await deliver();
    expect([failed.status, failed.last_error, readdirSync(server.folder)]).toEqual([
      'failed',
      expect.stringContaining('another host key'),
      [],
    ]);
    const shown = await firm.call(testConnection, { params });
    expect([shown.connected, (await firm.call(listRecipients)).rows[0].sftp.host_key]).toEqual([false, host_key]);
    await firm.call(testConnection, { params, body: { host_key: shown.host_key } });
    expect((await retry(failed)).status).toBe('sent');
  });

  it('names a missing folder and a refused key', async () => {
    const { firm, params, body, deliver, retry } = await connected();
    rmSync(server.folder, { recursive: true });
    const failed = await deliver();
    expect(failed).toMatchObject({ status: 'failed', last_error: expect.stringContaining('No such file') });
    mkdirSync(server.folder);
    writeFileSync(join(server.folder, `${failed.id}-0.part`), 'What a try that was cut off left behind. '.repeat(9999));
    expect([(await retry(failed)).status, readdirSync(server.folder)]).toEqual(['sent', [failed.files[0].name]]);
    expect(readFileSync(join(server.folder, failed.files[0].name))).toHaveLength(failed.files[0].size);

    await firm.call(updateRecipient, {
      params,
      body: { ...body, sftp: { ...server.access, private_key: newKeyPair().private } },
    });
    expect((await firm.attempt(testConnection, { params })).data.detail).toBe(
      'The SFTP server refused the user name or the key.',
    );
  });
});

it('logs in with a password that is stored encrypted, never shown, and never taken to another server', async () => {
  const password = 'heron-mill-41';
  const server = await passwordServer(password);
  const { place } = server;
  const { firm, params, body, draft } = await firmWithRecipient({ sftp: { ...place, password } });
  expect((await firm.attempt(approveDelivery, { params: { id: (await draft()).id } })).status).toBe(409);
  await firm.call(updateRecipient, { params, body: { ...body, sftp: { ...place, folder: 'in' } } });
  expect(await firm.call(testConnection, { params })).toEqual({
    connected: true,
    host_key: expect.stringMatching(/^SHA256:.{43}$/),
  });
  server.close();

  const stored = await (await database()).select().from(recipients);
  expect(JSON.stringify([stored, await firm.call(listRecipients)])).not.toContain(password);
  const moved = await firm.attempt(updateRecipient, {
    params,
    body: { ...body, sftp: { ...place, host: 'sftp.example.com' } },
  });
  expect(moved.status).toBe(422);
});
