import { onTestFinished } from 'vitest';
import { scratchStorage } from '../support/scratch';
import { startServer } from '../support/server';

/** The settings for an empty embedded database, which is removed after the test. */
export async function embeddedStorage() {
  const { env, remove } = await scratchStorage('');
  onTestFinished(remove);
  return env;
}

/** A server that is stopped after the test. */
export async function serve(env: Record<string, string>) {
  const server = await startServer({ env });
  onTestFinished(async () => void (await server.stop()));
  return server;
}
