import { once } from 'node:events';
import { readdirSync, readlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emtCsv } from '@/bench/emt-file';
import { PROGRESS_MEDIA_TYPE } from '@/lib/contract/endpoints/uploads';
import { serve } from '../server/per-test';
import { type HubClient, newFirm } from '../support/hub-client';
import { BEFORE_COMMIT, eventually, formOf, inspect, postgresStorage } from './scene';

const onLinux = test.runIf(process.platform === 'linux');

/** A spool has no name on the disk, so only the process's open files show it. */
function openSpools(pid: number | undefined) {
  const folder = `/proc/${pid}/fd`;
  const target = (name: string) => {
    try {
      return readlinkSync(join(folder, name));
    } catch {
      return 'closed meanwhile';
    }
  };
  return readdirSync(folder).filter((name) => /data-hub-.*\(deleted\)/.test(target(name))).length;
}

/** Sends a share of an upload's body, and gives the request, for the test to hang up on. */
async function sendShare({ url, token }: HubClient, form: FormData, share: number) {
  const encoded = new Response(form);
  const body = Buffer.from(await encoded.arrayBuffer());
  const headers = {
    ...Object.fromEntries(encoded.headers),
    authorization: `Bearer ${token}`,
    accept: PROGRESS_MEDIA_TYPE,
    'content-length': body.length,
  };
  const upload = request(`${url}/api/multi-file-upload/detect`, { method: 'POST', headers }).on('error', () => {});
  upload.write(body.subarray(0, body.length * share));
  return upload;
}

async function hub() {
  const env = await postgresStorage();
  const server = await serve(env);
  return { server, firm: await newFirm(server.url, env.DATA_DIR), database: inspect(env.DATABASE_URL) };
}

onLinux('uploads that break off save nothing, not even a file that arrived whole, and hold nothing', async () => {
  const { server, firm, database } = await hub();
  const form = formOf('whole.csv', emtCsv(5));
  form.append('files', new File([emtCsv(1000)], 'cut.csv'));

  // More of them than the server has workers or connections.
  const uploads = await Promise.all(Array.from({ length: 12 }, () => sendShare(firm, form, 0.5)));
  await eventually(() => openSpools(server.pid)).toBe(12);
  for (const upload of uploads) upload.destroy();
  await eventually(() => openSpools(server.pid)).toBe(0);

  for (const table of ['imports', 'import_parts', 'funds']) expect(await database.rowsIn(table)).toBe(0);
  expect(await firm.upload({ 'whole.csv': emtCsv(5) })).toMatchObject({ successful_files: 1 });
  expect(server.output()).not.toMatch(/garbage collection|unhandled/i);
});

onLinux('a file that has arrived is saved whole although its sender hangs up, and its worker comes back', async () => {
  const { server, firm, database } = await hub();

  for (let sent = 1; sent <= 5; sent++) {
    const release = await database.hold(BEFORE_COMMIT);
    const upload = await sendShare(firm, formOf('march.csv', emtCsv(50, sent)), 1);
    await Promise.all([once(upload, 'response'), database.untilBlocked(1)]);
    upload.destroy();
    await release();
    await eventually(() => database.rowsIn('imports')).toBe(sent);
  }

  expect(await database.rowsIn('contributions')).toBe(250);
  await eventually(() => openSpools(server.pid)).toBe(0);
});

onLinux('an export whose reader hangs up before it is written lets go of its file', async () => {
  const { server, firm, database } = await hub();
  await firm.upload({ 'march.csv': emtCsv(1500) });
  const release = await database.hold('lock table records');
  const headers = { authorization: `Bearer ${firm.token}`, 'content-type': 'application/json' };

  const download = request(`${firm.url}/api/export/emt/csv`, { method: 'POST', headers }).on('error', () => {});
  download.end('{}');
  await database.untilBlocked(1);
  expect(openSpools(server.pid)).toBe(1);
  download.destroy();
  await release();

  await eventually(() => openSpools(server.pid)).toBe(0);
  expect(server.output()).not.toMatch(/garbage collection|unhandled/i);
});
