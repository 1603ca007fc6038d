import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dataPath } from '@/lib/runtime/paths';
import { settings } from '@/lib/runtime/settings';

const secretsByPath = new Map<string, string>();

/** A link appears whole or not at all and never replaces a file, so servers that start together agree on one secret. */
function generate(path: string): void {
  mkdirSync(dataPath(), { recursive: true, mode: 0o700 });
  const draft = `${path}.${randomUUID()}`;
  writeFileSync(draft, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
  try {
    linkSync(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  } finally {
    rmSync(draft);
  }
}

function keptSecret(path: string): string {
  if (!existsSync(path)) generate(path);
  const secret = readFileSync(path, 'utf8').trim();
  if (!secret) throw new Error(`${path} is empty. Delete it to have a new secret generated.`);
  secretsByPath.set(path, secret);
  return secret;
}

/** AUTH_SECRET, else a secret generated once and kept in DATA_DIR. */
export function authSecret(): string {
  const path = dataPath('auth-secret');
  return settings().authSecret ?? secretsByPath.get(path) ?? keptSecret(path);
}

/** A digest that only this installation can compute. The first part names its purpose. */
export const keyedDigest = (...parts: string[]): string =>
  createHmac('sha256', authSecret()).update(JSON.stringify(parts)).digest('base64url');
