import { Command } from 'commander';
import { refuseUnsafeStart } from '@/lib/runtime/safe-start';
import { isServerless } from '@/lib/runtime/serverless';
import { settings } from '@/lib/runtime/settings';
import { dataDirOption } from '../setting-option';

async function bringUpToDate(): Promise<void> {
  // A deployment that could not start must fail before it takes the database away from the running one.
  if (isServerless()) refuseUnsafeStart(settings());
  const { migrateDatabase, migrateDataWith } = await import('@/db/database');
  migrateDataWith((await import('@/lib/wiring/data-migrations')).DATA_MIGRATIONS);
  await migrateDatabase();
  console.log('The database is up to date.');
}

export const migrate = new Command('migrate')
  .description('bring the database up to this version, as every start also does, except at Vercel')
  .addOption(dataDirOption())
  .action(bringUpToDate);
