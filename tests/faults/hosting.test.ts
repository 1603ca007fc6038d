import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { emtCsv, emtValues } from '@/bench/emt-file';
import { CHUNK_BYTES } from '@/lib/contract/endpoints/uploads';
import { serve } from '../server/per-test';
import { type HubClient, newFirm } from '../support/hub-client';
import { serverlessHost } from './proxies';
import { formOf, HOSTED, inspect, postgresStorage, watchUpload } from './scene';

const ROWS = 8000;

/** Two hosted servers behind the host's proxy. The firm registers on a third, which has an outbox to read. */
async function hostedHub() {
  const storage = await postgresStorage();
  const env = { ...storage, AUTH_SECRET: 'one secret for all servers of this test' };
  const noDisk = join(storage.DATA_DIR, 'never-made');
  const hosted = { ...env, ...HOSTED, DATA_DIR: noDisk };
  const [office, ...servers] = await Promise.all([serve(env), serve(hosted), serve(hosted)]);
  const firm = (await newFirm(office.url, env.DATA_DIR)).at(await serverlessHost(servers.map(({ url }) => url)));
  await office.stop();
  return { firm, servers, noDisk, database: inspect(env.DATABASE_URL) };
}

async function sendChunks({ url, token }: HubClient, file: Buffer<ArrayBuffer>) {
  const [id, chunks] = [randomUUID(), Math.ceil(file.length / CHUNK_BYTES)];
  for (let index = 0; index < chunks; index++) {
    const body = file.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES);
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(`${url}/api/uploads/${id}/chunks/${index}`, { method: 'PUT', headers, body });
    expect(response.status).toBe(200);
  }
  const form = new FormData();
  form.append('chunked', JSON.stringify([{ id, name: 'march.csv', chunks }]));
  return form;
}

test('behind a host that limits bodies and alternates servers, a large file goes in by chunks and streams out', async () => {
  const { firm, servers, noDisk, database } = await hostedHub();
  const file = emtCsv(ROWS);
  expect((await firm.send('POST', '/api/multi-file-upload/detect', formOf('march.csv', file))).status).toBe(413);

  await sendChunks(firm, emtCsv(5));
  await database.sql`update upload_chunks set created_at = now() - interval '2 hours'`;
  const { lastLine } = await watchUpload(firm, await sendChunks(firm, file));
  const result = (await lastLine)?.result?.file_results[0];
  expect(result).toMatchObject({ error: null, rows_inserted: ROWS });
  expect(await database.rowsIn('upload_chunks'), 'both the used and the abandoned chunks are gone').toBe(0);

  const response = await firm.send('POST', '/api/export/emt/csv', {});
  const exported = await response.text();
  expect(exported.length).toBeGreaterThan(4_500_000);
  const rows: Record<string, string>[] = parse(exported, { columns: (codes) => codes.map((code) => code.slice(0, 5)) });
  const { '00005': _generated, ...last } = emtValues(ROWS - 1);
  expect(rows).toHaveLength(ROWS);
  expect(rows.find((row) => row['00010'] === last['00010'])).toMatchObject(last);

  const original = await firm.send('GET', `/api/imports/${result?.import_id}/file`);
  expect(file.equals(Buffer.from(await original.arrayBuffer()))).toBe(true);

  expect(existsSync(noDisk)).toBe(false);
  for (const { output } of servers) expect(output()).toContain('"path":"/api/uploads/{id}/chunks/{index}"');
  const logs = servers.flatMap(({ output }) => output().match(/^\{.*/gm) ?? []).map((line) => JSON.parse(line));
  expect(logs).toContainEqual(
    expect.objectContaining({ requestId: response.headers.get('x-request-id'), status: 200 }),
  );
});
