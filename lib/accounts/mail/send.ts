import { randomUUID } from 'node:crypto';
import { HubError } from '@/lib/contract/error';
import { log } from '@/lib/runtime/log';
import { settings } from '@/lib/runtime/settings';
import { writeToOutbox } from './outbox';
import { sendByResend } from './resend';
import { sendBySmtp } from './smtp';
import { type Mail, ServiceFailure } from './types';

const REFUSED =
  'The mail service refused the email, and trying again will not help. Check the address, or ask whoever runs this Data Hub to look at its log.';

export class MailNotSent extends HubError {
  constructor(readonly isPermanent: boolean) {
    super(502, isPermanent ? REFUSED : 'The email could not be sent. Please try again in a moment.');
  }
}

function handOver(mail: Mail, key: string): Promise<void> {
  const service = settings().mail;
  if (!service) return writeToOutbox(mail);
  const send = service.kind === 'Resend' ? sendByResend : sendBySmtp;
  return send(service.access, { ...mail, from: service.from }, key);
}

/**
 * Through the mail service, else to the terminal and the outbox. Tries that share an idempotency key count as one mail.
 * Throws `MailNotSent`. Never call it inside a transaction.
 */
export async function sendMail(mail: Mail, idempotencyKey: string = randomUUID()): Promise<void> {
  try {
    await handOver(mail, idempotencyKey);
  } catch (error) {
    log.error({ err: error }, 'mail not sent');
    throw new MailNotSent(error instanceof ServiceFailure && error.isPermanent);
  }
}
