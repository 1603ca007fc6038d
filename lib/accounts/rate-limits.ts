import { RateLimiterRes } from 'rate-limiter-flexible';
import { HubError } from '@/lib/contract/error';
import { settings } from '@/lib/runtime/settings';
import type { Actor, Person } from './authorize';
import { isKnownBrowser } from './known-browser';
import { limiter } from './rate-limit-store';
import { keyedDigest } from './secret';
import type { Visitor } from './visitor';

/** So many, in so many minutes. A network's limits are wide, because a whole office may share one address. */
const LIMITS = {
  loginsByBrowser: limiter(10, 15),
  loginsByNetworkAndAccount: limiter(10, 15),
  loginsByNetwork: limiter(100, 15),
  loginsByAccount: limiter(100, 60),
  passwordChanges: limiter(10, 15),
  codes: limiter(5, 15),
  codesByDay: limiter(20, 24 * 60),
  mailsByNetworkAndRecipient: limiter(5, 60),
  mailsByNetwork: limiter(100, 60),
  mailsByRecipient: limiter(20, 60),
  invitationsByRecipient: limiter(5, 60),
  invitationsByFirm: limiter(100, 60),
  chasesByRecipient: limiter(5, 60),
  chasesByFirm: limiter(100, 60),
  sendingsByFirm: limiter(300, 60),
  connectionTestsByFirm: limiter(30, 15),
  uploadsByActor: limiter(120, 10),
  uploadsByFirm: limiter(600, 10),
};

/** A limit and whose count it is. The key is a digest, so the table holds no addresses. */
type Counter = [limit: keyof typeof LIMITS, ...subject: string[]];

function refusal(what: string, { msBeforeNext }: RateLimiterRes): HubError {
  const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
  const minutes = Math.ceil(seconds / 60);
  const wait = minutes > 120 ? `${Math.ceil(minutes / 60)} hours` : minutes > 1 ? `${minutes} minutes` : 'a minute';
  return new HubError(429, `Too many ${what}. Please try again in ${wait}.`, { 'retry-after': String(seconds) });
}

/** Stops at the first full counter. The narrowest comes first, so one sender cannot use up what others share. */
async function count(what: string, counters: Counter[]): Promise<void> {
  if (!settings().rateLimits) return;
  for (const counter of counters) {
    await LIMITS[counter[0]].consume(keyedDigest(...counter)).catch((reason: unknown) => {
      throw reason instanceof RateLimiterRes ? refusal(what, reason) : reason;
    });
  }
}

/** Takes back the count of an attempt that succeeded. */
async function refund(counters: Counter[]): Promise<void> {
  if (!settings().rateLimits) return;
  for (const counter of counters) await LIMITS[counter[0]].reward(keyedDigest(...counter));
}

/** A browser that has signed in to this account before counts alone, so a stranger's guesses cannot lock it out. */
function loginCounters({ network, browserMark = '' }: Visitor, email: string): Counter[] {
  if (isKnownBrowser(browserMark, email)) return [['loginsByBrowser', browserMark]];
  return [
    ['loginsByNetworkAndAccount', network, email],
    ['loginsByNetwork', network],
    ['loginsByAccount', email],
  ];
}

/** Counted before the password is checked, so that parallel guesses cannot slip through. */
export const limitLogins = (visitor: Visitor, email: string): Promise<void> =>
  count('failed logins', loginCounters(visitor, email));

export const refundLogin = (visitor: Visitor, email: string): Promise<void> => refund(loginCounters(visitor, email));

/** By user alone: only someone with the password gets this far, and no network or cookie may buy more guesses. */
const codeCounters = (userId: string): Counter[] => [
  ['codes', userId],
  ['codesByDay', userId],
];

export const limitCodes = (userId: string): Promise<void> => count('wrong codes', codeCounters(userId));

export const refundCode = (userId: string): Promise<void> => refund(codeCounters(userId));

export const limitPasswordChanges = ({ userId }: Person): Promise<void> =>
  count('attempts', [['passwordChanges', userId]]);

/** Each kind counts alone: whoever uses up a recipient's resets has thereby sent them working reset links. */
export const limitMails = ({ network }: Visitor, kind: 'register' | 'verify' | 'reset', to: string): Promise<void> =>
  count('emails requested', [
    ['mailsByNetworkAndRecipient', kind, network, to],
    ['mailsByNetwork', network],
    ['mailsByRecipient', kind, to],
  ]);

export const limitInvitations = ({ firmId }: Actor, to: string): Promise<void> =>
  count('invitations', [
    ['invitationsByRecipient', firmId, to],
    ['invitationsByFirm', firmId],
  ]);

export const limitChases = ({ firmId }: Actor, addresses: string[]): Promise<void> =>
  count('emails to senders', [
    ...addresses.map((to): Counter => ['chasesByRecipient', firmId, to]),
    ...addresses.map((): Counter => ['chasesByFirm', firmId]),
  ]);

export const limitSendings = ({ firmId }: Actor): Promise<void> => count('deliveries', [['sendingsByFirm', firmId]]);

export const limitConnectionTests = ({ firmId }: Actor): Promise<void> =>
  count('connection tests', [['connectionTestsByFirm', firmId]]);

/** Call it once a request, outside any transaction. */
export const limitUploads = ({ firmId, name }: Actor): Promise<void> =>
  count('uploads', [
    ['uploadsByActor', firmId, name],
    ['uploadsByFirm', firmId],
  ]);
