import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dataPath } from '@/lib/runtime/paths';
import type { Mail } from './types';

let lastWritten = 0;

/** For a hub that only this machine can reach: whoever reads the terminal or the outbox can take over any account. */
export async function writeToOutbox(mail: Mail): Promise<void> {
  console.info(`\nTo: ${mail.to}\nSubject: ${mail.subject}\n\n${mail.text}\n`);
  lastWritten = Math.max(Date.now(), lastWritten + 1);
  const name = `${new Date(lastWritten).toISOString().replace(/[:.]/g, '-')}-${randomUUID().slice(0, 8)}`;
  await mkdir(dataPath('outbox'), { recursive: true, mode: 0o700 });
  await writeFile(dataPath('outbox', `${name}.draft`), JSON.stringify(mail, null, 2), { mode: 0o600 });
  await rename(dataPath('outbox', `${name}.draft`), dataPath('outbox', `${name}.json`));
}
