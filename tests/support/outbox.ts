import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The mails to this address in DATA_DIR's outbox, oldest first. */
export function mailsTo(email: string): { to: string; subject: string; text: string }[] {
  const outbox = join(process.env.DATA_DIR ?? '.data', 'outbox');
  const names = existsSync(outbox) ? readdirSync(outbox).filter((name) => name.endsWith('.json')) : [];
  return names
    .sort()
    .map((name) => JSON.parse(readFileSync(join(outbox, name), 'utf8')))
    .filter(({ to }) => to === email);
}

/** The token of the newest link to `page` that was mailed to this address. */
export function mailedToken(
  email: string,
  page: '/verify' | '/reset-password' | '/accept-invitation' | '/download',
): string {
  const token = mailsTo(email)
    .map(({ text }) => new RegExp(`${page}\\?token=(\\w+)`).exec(text)?.[1])
    .findLast(Boolean);
  if (!token) throw new Error(`No link to ${page} was mailed to ${email}.`);
  return token;
}
