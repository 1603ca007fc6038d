import { Command } from 'commander';
import { refuseUnsafeStart } from '@/lib/runtime/safe-start';
import { onExistingDatabase } from '../on-database';
import { stopRequest } from '../stop-request';

async function workUntilStopped(): Promise<void> {
  const [{ jobRunner }, { stopJobs }] = await Promise.all([import('@/lib/wiring/jobs'), import('@/lib/jobs/local')]);
  const toldToStop = stopRequest();
  jobRunner().keepPolling();
  const alive = setInterval(() => {}, 60_000);
  console.log('Data Hub is working on jobs.');
  await toldToStop;
  clearInterval(alive);
  await stopJobs();
}

export const work = new Command('work')
  .description('run imports and other jobs without serving, beside servers on the same PostgreSQL')
  .action(async () => {
    const { settings } = await import('@/lib/runtime/settings');
    // Jobs send mail, so this needs the servers' settings too.
    refuseUnsafeStart(settings());
    if (!process.env.DATABASE_URL) {
      throw new Error('`work` needs DATABASE_URL. With the embedded database, `serve` runs the jobs itself.');
    }
    await onExistingDatabase(workUntilStopped);
    process.exit(0);
  });
