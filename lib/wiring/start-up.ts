import { database, migrateDataWith } from '@/db/database';
import { isDatabaseDown } from '@/db/outage';
import { log } from '@/lib/runtime/log';
import { refuseUnsafeStart } from '@/lib/runtime/safe-start';
import { isServerless } from '@/lib/runtime/serverless';
import { settings } from '@/lib/runtime/settings';
import { DATA_MIGRATIONS } from './data-migrations';
import { jobRunner } from './jobs';

/** Checks the settings, opens and migrates the database, and begins to run jobs. Throws what only the operator can put right. */
export async function startUp(): Promise<void> {
  refuseUnsafeStart(settings());
  const runner = settings().runsJobs ? jobRunner() : undefined;
  // Every function runs this, the middleware's too, which has no migrations among its files and needs no database.
  if (isServerless()) return;
  migrateDataWith(DATA_MIGRATIONS);
  try {
    await database();
  } catch (error) {
    if (!isDatabaseDown(error)) throw error;
    log.warn({ err: error }, 'the database is not reachable; answering 503 until it is');
  }
  runner?.keepPolling();
}
