import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import { installed } from '../../scripts/project.js';

const { version } = JSON.parse(readFileSync(installed('@electric-sql/pglite/package.json'), 'utf8'));
export const EMPTY_DATABASE = installed(`.cache/empty-database-${version}`);

export interface Storage {
  /** The settings that point a hub at this storage. DATABASE_URL is empty for the embedded engine. */
  env: { DATA_DIR: string; DATABASE_URL: string };
  remove(): Promise<void>;
}

async function onServer(url: string, statement: string) {
  const sql = postgres(url, { max: 1, onnotice: () => {} });
  await sql.unsafe(statement).finally(() => sql.end());
}

/** A temporary DATA_DIR with an empty database: embedded, or a new one on the PostgreSQL server at `serverUrl`. */
export async function scratchStorage(serverUrl = process.env.TEST_DATABASE_URL): Promise<Storage> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'hub-data-'));
  const removeFolder = async () => rmSync(DATA_DIR, { recursive: true, force: true });
  if (!serverUrl) {
    cpSync(EMPTY_DATABASE, join(DATA_DIR, 'database'), { recursive: true });
    return { env: { DATA_DIR, DATABASE_URL: '' }, remove: removeFolder };
  }
  const name = `hub_test_${randomUUID().replaceAll('-', '')}`;
  await onServer(serverUrl, `create database ${name}`);
  return {
    env: { DATA_DIR, DATABASE_URL: Object.assign(new URL(serverUrl), { pathname: name }).href },
    remove: () => onServer(serverUrl, `drop database ${name} with (force)`).finally(removeFolder),
  };
}
