import { createHash } from 'node:crypto';
import { createTransport } from 'nodemailer';
import { isLoopback } from '@/lib/runtime/loopback';
import { type Mail, SEND_TIMEOUT_MS, ServiceFailure } from './types';

const TIMEOUTS = ['connectionTimeout', 'greetingTimeout', 'socketTimeout'];

/**
 * The URL with the hub's defaults, as nodemailer takes options from the query. Left alone, it sends the password and
 * the mail in plain text to a server that offers no STARTTLS, and waits ten minutes for a silent one.
 */
export function withSmtpDefaults(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  const defaults = Object.fromEntries(TIMEOUTS.map((name) => [name, String(SEND_TIMEOUT_MS)]));
  if (!url.searchParams.has('requireTLS') && !url.searchParams.has('ignoreTLS')) {
    // A relay on this machine rarely has a certificate for "localhost", and nothing crosses a network.
    Object.assign(defaults, isLoopback(url.hostname) ? { 'tls.rejectUnauthorized': 'false' } : { requireTLS: 'true' });
  }
  url.search = String(new URLSearchParams({ ...defaults, ...Object.fromEntries(url.searchParams) }));
  return url.href;
}

/** A server's reply may quote the recipient, so only its code is kept. From 500 up, a reply is final (RFC 5321). */
function failureOf({
  code,
  syscall,
  responseCode,
  message,
}: NodeJS.ErrnoException & { responseCode?: number }): ServiceFailure {
  if (responseCode)
    return new ServiceFailure(
      `The SMTP server answered ${responseCode} (${code})`,
      responseCode >= 500 ? 'refused' : 'not_taken',
    );
  const cause = `The SMTP server did not answer (${code}: ${message})`;
  if (/certificate/i.test(message)) return new ServiceFailure(cause, 'refused');
  return new ServiceFailure(cause, code === 'EDNS' || syscall === 'connect' ? 'not_taken' : 'unconfirmed');
}

/** SMTP cannot refuse a repeat, but many mailboxes show only one of the mails that share a Message-ID. */
export async function sendBySmtp(smtpUrl: string, mail: Mail & { from: string }, key: string): Promise<string[]> {
  const domain = /@([^@>]+)>?$/.exec(mail.from)?.[1];
  const messageId = `<${createHash('sha256').update(key).digest('hex').slice(0, 32)}@${domain}>`;
  const { rejected } = await createTransport(withSmtpDefaults(smtpUrl))
    .sendMail({ ...mail, messageId })
    .catch((error: Error) => {
      throw failureOf(error);
    });
  return rejected.map(String);
}
