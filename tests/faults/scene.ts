import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import postgres from 'postgres';
import { expect, onTestFinished } from 'vitest';
import { PROGRESS_MEDIA_TYPE, type UploadAnswer, type UploadProgress } from '@/lib/contract/endpoints/uploads';
import type { HubClient } from '../support/hub-client';
import { scratchStorage } from '../support/scratch';

/** What a hosted hub needs beside its database and secret. Nothing is mailed through it. */
export const HOSTED = {
  HOSTED: '1',
  APP_URL: 'https://hub.example',
  TRUSTED_PROXIES: '1',
  SMTP_URL: 'smtp://127.0.0.1:2525',
  MAIL_FROM: 'hub@example.com',
};

/** The settings for an empty database on the PostgreSQL server, which is removed after the test. */
export async function postgresStorage() {
  if (!process.env.TEST_DATABASE_URL) {
    throw new Error('Set TEST_DATABASE_URL to a PostgreSQL server, or run `.ci/with-postgres npm run test:faults`.');
  }
  const { env, remove } = await scratchStorage();
  onTestFinished(remove);
  return env;
}

/** The test's own way into the hub's database. */
export function inspect(url: string) {
  const sql = postgres(url, { onnotice: () => {} });
  onTestFinished(() => sql.end({ timeout: 0 }));
  return {
    sql,
    rowsIn: async (table: string) => (await sql`select count(*)::int from ${sql(table)}`)[0]?.count,
    /** Takes a lock, and gives the way to release it. */
    async hold(statement: string) {
      const connection = await sql.reserve();
      await connection.unsafe(`begin; ${statement}`).simple();
      return () => connection`rollback`.finally(() => connection.release());
    },
    /** Spares the wait for the jobs of a dead process to be noticed. */
    endLeases: () => sql`update jobs set alive_at = now() - interval '1 minute'`,
    async untilBlocked(sessions: number) {
      const blocked = () =>
        sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
      await eventually(async () => (await blocked()).length).toBeGreaterThanOrEqual(sessions);
    },
  };
}

/** An import writes its own row last, so under this lock it stops with all of its records written and none committed. */
export const BEFORE_COMMIT = 'lock table imports in share mode';

export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 90_000 });

export function formOf(name: string, content: BlobPart) {
  const form = new FormData();
  form.append('files', new File([content], name));
  return form;
}

/** Posts without waiting, and gives the job's id. */
export async function queueJob({ url, token }: HubClient, path: string, body?: FormData): Promise<string> {
  const headers = { authorization: `Bearer ${token}`, prefer: 'respond-async' };
  const answer = await (await fetch(url + path, { method: 'POST', headers, body })).json();
  return answer.upload_id ?? answer.job_id;
}

export const untilDone = (firm: HubClient, id: string) =>
  eventually(async () => (await firm.call('GET', `/api/jobs/${id}`)).status).toBe('done');

/** Starts an upload with progress, and collects the lines of its answer until that ends or breaks off. */
export async function watchUpload({ url, token }: HubClient, body: FormData, onLine?: (line: Line) => void) {
  const headers = { authorization: `Bearer ${token}`, accept: PROGRESS_MEDIA_TYPE };
  const response = await fetch(`${url}/api/multi-file-upload/detect`, { method: 'POST', headers, body });
  const reader = createInterface(Readable.fromWeb(response.body as never));
  const lines: Line[] = [];
  reader.on('line', (text) => {
    lines.push(JSON.parse(text));
    onLine?.(JSON.parse(text));
  });
  const last = () => lines.at(-1);
  return { lastLine: once(reader, 'close').then(last, last) };
}

type Line = { progress?: UploadProgress; result?: UploadAnswer; status?: number };
