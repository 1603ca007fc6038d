import { isLoopback } from './loopback';
import { isServerless } from './serverless';
import type { Settings } from './settings';

const isLocalAddress = ({ appUrl }: Settings): boolean => isLoopback(new URL(appUrl).hostname);

const servesLoopbackAlone = (hub: Settings): boolean =>
  !hub.hosted && !hub.trustedProxies && isLoopback(hub.host) && isLocalAddress(hub);

/** The hub speaks no TLS itself, and a socket on loopback cannot answer under another machine's name. */
const mustBeBehindProxy = (hub: Settings): boolean =>
  hub.appUrl.startsWith('https:') || (isLoopback(hub.host) && !isLocalAddress(hub));

/** Throws when serving with these settings would leak mailed links, make all users share one rate limit, or strand jobs. */
export function refuseUnsafeStart(hub: Settings): void {
  const faults: string[] = [];
  if (!hub.mail && !servesLoopbackAlone(hub)) {
    faults.push(
      'Others can reach this hub, so it needs a mail service: set SMTP_URL or RESEND_API_KEY, and MAIL_FROM.',
    );
  }
  if (hub.trustedProxies === undefined && mustBeBehindProxy(hub)) {
    faults.push('APP_URL shows that a proxy stands before this hub: set TRUSTED_PROXIES to their number, usually 1.');
  }
  if (isServerless() && !hub.cronSecret) {
    faults.push('At Vercel, jobs that were cut off wait for the cron call, which needs CRON_SECRET.');
  }
  if (faults.length > 0) throw new Error(faults.join(' '));
}
