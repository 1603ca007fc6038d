import { setTimeout as sleep } from 'node:timers/promises';
import { type ErrorResponse, Resend } from 'resend';
import { type Mail, type MailFate, SEND_TIMEOUT_MS, ServiceFailure } from './types';

const MOST_TRIES = 3;
const LONGEST_WAIT_SECONDS = 5;

/** A used-up quota is a 429 too, but lasts until the day or the month ends. */
const isRateLimit = ({ name }: ErrorResponse): boolean => name === 'rate_limit_exceeded';

function fateOf(error: ErrorResponse): MailFate {
  if (isRateLimit(error)) return 'not_taken';
  const isFinal = (error.statusCode ?? 500) < 500 && error.name !== 'concurrent_idempotent_requests';
  return isFinal ? 'refused' : 'unconfirmed';
}

/** Resend's client returns its errors and retries nothing. Its limit is a few requests a second, so a short wait helps. */
export async function sendByResend(apiKey: string, mail: Mail & { from: string }, key: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    const options = { idempotencyKey: key, signal: AbortSignal.timeout(SEND_TIMEOUT_MS) };
    const { error, headers } = await new Resend(apiKey).emails.send(mail, options);
    if (!error) return;
    const waitSeconds = Number(headers?.['retry-after'] ?? 1);
    if (!isRateLimit(error) || tries === MOST_TRIES || !(waitSeconds <= LONGEST_WAIT_SECONDS)) {
      throw new ServiceFailure(`Resend answered ${error.statusCode ?? 'nothing'} (${error.name})`, fateOf(error));
    }
    await sleep(waitSeconds * 1000);
  }
}
