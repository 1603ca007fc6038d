import { HubError } from '@/lib/contract/error';
import { settings } from '@/lib/runtime/settings';
import { cookieOf } from './cookies';
import { networkOf } from './network';

/** What is known of a caller who has not logged in. */
export interface Visitor {
  network: string;
  browserMark?: string;
}

/** Browsers say where a request comes from, older ones only by its Origin. Scripts send neither header. */
function isFromAnotherSite({ headers }: Request): boolean {
  const site = headers.get('sec-fetch-site');
  if (site) return site !== 'same-origin' && site !== 'none';
  const origin = headers.get('origin');
  if (!origin) return false;
  return (
    !URL.canParse(origin) || ![headers.get('host'), new URL(settings().appUrl).host].includes(new URL(origin).host)
  );
}

/** Public calls need no Authorization header, so a form on another site could make them, and log a user in. */
export function refuseOtherSites(request: Request): void {
  if (isFromAnotherSite(request)) throw new HubError(403, 'Requests from other sites are not accepted.');
}

export function admitVisitor(request: Request): Visitor {
  refuseOtherSites(request);
  return { network: networkOf(request), browserMark: cookieOf(request, 'knownBrowser') };
}
