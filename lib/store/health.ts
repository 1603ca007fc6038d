import { setTimeout as sleep } from 'node:timers/promises';
import { connection } from '@/db/database';
import { HubError } from '@/lib/contract/error';

const PATIENCE_MS = 3000;

/** Shared, so that checks don't pile up on a database that has frozen. */
let probe: Promise<true> | undefined;

/** Throws when the database fails or does not answer in time, which the route wrapper turns into a 503. */
export async function checkHealth(): Promise<{ status: 'ok' }> {
  probe ??= connection()
    .then(({ ping }) => ping())
    .then(() => true as const)
    .finally(() => (probe = undefined));
  if (await Promise.race([probe, sleep(PATIENCE_MS, false, { ref: false })])) return { status: 'ok' };
  throw new HubError(503, 'The database does not answer. Please try again shortly.');
}
