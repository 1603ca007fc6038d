import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { Resend } from 'resend';
import { HubError } from '@/lib/contract/error';
import { log } from '@/lib/runtime/log';
import { dataPath } from '@/lib/runtime/paths';
import { type Settings, settings } from '@/lib/runtime/settings';

/** Plain text only, so a name can never become markup. */
export interface Mail {
  to: string;
  subject: string;
  text: string;
}

const SEND_TIMEOUT_MS = 15_000;

async function sendByResend(mail: Mail, { apiKey, from }: NonNullable<Settings['mail']>): Promise<void> {
  const { error } = await new Resend(apiKey).emails.send(
    { from, ...mail },
    { signal: AbortSignal.timeout(SEND_TIMEOUT_MS) },
  );
  // Resend's message may quote the recipient.
  if (error) throw new Error(`Resend answered ${error.statusCode ?? 'nothing'} (${error.name})`);
}

let lastWritten = 0;

async function writeToOutbox(mail: Mail): Promise<void> {
  console.info(`\nTo: ${mail.to}\nSubject: ${mail.subject}\n\n${mail.text}\n`);
  lastWritten = Math.max(Date.now(), lastWritten + 1);
  const name = `${new Date(lastWritten).toISOString().replace(/[:.]/g, '-')}-${randomUUID().slice(0, 8)}`;
  await mkdir(dataPath('outbox'), { recursive: true, mode: 0o700 });
  await writeFile(dataPath('outbox', `${name}.draft`), JSON.stringify(mail, null, 2), { mode: 0o600 });
  await rename(dataPath('outbox', `${name}.draft`), dataPath('outbox', `${name}.json`));
}

/** Through Resend when it has a key, else to the terminal and the outbox. Never call it inside a transaction. */
export async function sendMail(mail: Mail): Promise<void> {
  const service = settings().mail;
  try {
    await (service ? sendByResend(mail, service) : writeToOutbox(mail));
  } catch (error) {
    log.error({ err: error }, 'mail not sent');
    throw new HubError(502, 'The email could not be sent. Please try again in a moment.');
  }
}
