import { randomUUID } from 'node:crypto';
import { HubError } from '@/lib/contract/error';
import { log } from '@/lib/runtime/log';
import { settings } from '@/lib/runtime/settings';
import { writeToOutbox } from './outbox';
import { sendByResend } from './resend';
import { sendBySmtp } from './smtp';
import { type Mail, type MailFate, ServiceFailure } from './types';

const REFUSED =
  'The mail service refused the email, and trying again will not help. Check the address, or ask whoever runs this Data Hub to look at its log.';

export class MailNotSent extends HubError {
  constructor(readonly fate: MailFate) {
    super(502, fate === 'refused' ? REFUSED : 'The email could not be sent. Please try again in a moment.');
  }
}

/**
 * Through the mail service, else to the terminal and the outbox. Tries that share an idempotency key count as one mail.
 * Gives the addresses that were refused while others were taken, or throws `MailNotSent`. Never call it inside a transaction.
 */
export async function sendMail(mail: Mail, idempotencyKey: string = randomUUID()): Promise<string[]> {
  try {
    const service = settings().mail;
    if (service?.kind === 'SMTP')
      return await sendBySmtp(service.access, { ...mail, from: service.from }, idempotencyKey);
    await (service
      ? sendByResend(service.access, { ...mail, from: service.from }, idempotencyKey)
      : writeToOutbox(mail));
    return [];
  } catch (error) {
    log.error({ err: error }, 'mail not sent');
    throw new MailNotSent(error instanceof ServiceFailure ? error.fate : 'not_taken');
  }
}
