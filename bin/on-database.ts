import { existsSync } from 'node:fs';
import { dataPath } from '@/lib/runtime/paths';

/** Runs an operator's task on the database, and closes it. In the wrong folder it refuses to make an empty one. */
export async function onExistingDatabase(task: () => Promise<void>): Promise<void> {
  if (!process.env.DATABASE_URL && !existsSync(dataPath('database'))) {
    throw new Error(`There is no database in ${dataPath()}. Give --data-dir, or set DATABASE_URL.`);
  }
  const { closeDatabase, database, migrateDataWith } = await import('@/db/database');
  migrateDataWith((await import('@/lib/wiring/data-migrations')).DATA_MIGRATIONS);
  await database();
  try {
    await task();
  } finally {
    await closeDatabase();
  }
}
