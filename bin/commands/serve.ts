import { Command } from 'commander';
import { dataPath } from '@/lib/runtime/paths';
import { dataDirOption, settingOption } from '../setting-option';
import { stopRequest } from '../stop-request';

async function serveUntilStopped(): Promise<void> {
  Object.assign(process.env, { NODE_ENV: 'production' });
  const { settings } = await import('@/lib/runtime/settings');
  const { appUrl, mail } = settings();
  const { startWebServer } = await import('../web-server');
  const stop = await startWebServer(settings());

  const toldToStop = stopRequest();

  console.log(`\nData Hub is ready at ${appUrl}`);
  console.log(process.env.DATABASE_URL ? 'Data is kept in PostgreSQL.' : `Data is kept in ${dataPath()}.`);
  console.log(
    mail ? `Mail is sent through ${mail.kind}.\n` : `Mail is printed here, and saved in ${dataPath('outbox')}.\n`,
  );

  await toldToStop;
  await stop();
  // Idle worker threads and Next's timers would keep the process alive.
  process.exit(0);
}

export const serve = new Command('serve')
  .description('run the web application and its API')
  .addOption(settingOption('--port <number>', 'PORT', 'the port to listen on, 3000 by default'))
  .addOption(settingOption('--host <address>', 'HOST', 'the address to listen on, 127.0.0.1 by default'))
  .addOption(dataDirOption())
  .action(serveUntilStopped);
