import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from './server';

/** Starts the built server, unless HUB_URL names a running one. Tests find it by HUB_URL, and its outbox by DATA_DIR. */
export default async function setUp() {
  if (process.env.HUB_URL) {
    if (!process.env.DATA_DIR) throw new Error('HUB_URL needs DATA_DIR, where the tests read the outbox.');
    return undefined;
  }
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'hub-browser-'));
  const server = await startServer({ env: { DATA_DIR } });
  Object.assign(process.env, { HUB_URL: server.url, DATA_DIR });
  return async () => {
    await server.stop();
    rmSync(DATA_DIR, { recursive: true, force: true });
  };
}
