import ipaddr from 'ipaddr.js';
import { settings } from '@/lib/runtime/settings';

/**
 * Each trusted proxy appends one entry to X-Forwarded-For, and those further left are the caller's own claims. With no
 * trusted proxy, the web server has replaced the header with the socket's address.
 */
function addressOf({ headers }: Request): string | undefined {
  const entry = headers
    .get('x-forwarded-for')
    ?.split(',')
    .at(-(settings().trustedProxies || 1));
  // Some proxies add the port.
  return entry?.trim().replace(/^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/, '$1$2');
}

/** The caller's IPv4 address or IPv6 /64, which is what one subscriber gets. Callers without one count as one. */
export function networkOf(request: Request): string {
  const text = addressOf(request);
  if (!text || !ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  return address.kind() === 'ipv4' ? address.toString() : address.toNormalizedString().split(':', 4).join(':');
}
