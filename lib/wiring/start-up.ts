import { database } from '@/db/database';
import { isDatabaseDown } from '@/db/outage';
import { log } from '@/lib/runtime/log';
import { settings } from '@/lib/runtime/settings';

/** Checks the settings, then opens and migrates the database. Throws what only the operator can put right. */
export async function startUp(): Promise<void> {
  settings();
  try {
    await database();
  } catch (error) {
    if (!isDatabaseDown(error)) throw error;
    log.warn({ err: error }, 'the database is not reachable; answering 503 until it is');
  }
}
