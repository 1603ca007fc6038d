import { existsSync } from 'node:fs';
import { dataPath } from '@/lib/runtime/paths';

/** Runs an operator's task on the migrated database, and closes it. */
export async function onDatabase(task: () => Promise<void> | void): Promise<void> {
  const { closeDatabase, database } = await import('@/db/database');
  await database();
  try {
    await task();
  } finally {
    await closeDatabase();
  }
}

/** Like `onDatabase`, for tasks that would otherwise make an empty database when run in the wrong folder. */
export function onExistingDatabase(task: () => Promise<void>): Promise<void> {
  if (!process.env.DATABASE_URL && !existsSync(dataPath('database'))) {
    throw new Error(`There is no database in ${dataPath()}. Give --data-dir, or set DATABASE_URL.`);
  }
  return onDatabase(task);
}
