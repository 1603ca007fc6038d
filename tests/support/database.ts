import { afterAll, beforeAll } from 'vitest';
import { closeDatabase, database } from '@/db/database';
import { stopJobs } from '@/lib/jobs/local';
import { jobRunner } from '@/lib/wiring/jobs';
import { type Storage, scratchStorage } from './scratch';

/** Gives this test file its own DATA_DIR and migrated database: embedded, or on TEST_DATABASE_URL's server. */
export function useDatabase(prepare?: (storage: Storage) => Promise<void>) {
  let storage: Storage | undefined;
  beforeAll(async () => {
    storage = await scratchStorage();
    Object.assign(process.env, storage.env);
    await prepare?.(storage);
    await database();
    jobRunner();
  });
  afterAll(async () => {
    await stopJobs();
    await closeDatabase();
    await storage?.remove();
  });
}
