import { timingSafeEqual } from 'node:crypto';
import { keyedDigest } from './secret';
import { newToken } from './tokens';

const signed = (nonce: string, email: string): string => `${nonce}.${keyedDigest('known browser', nonce, email)}`;

/** A "device cookie": proof that a browser once got into this account. It grants only a login limit of its own. */
export const newBrowserMark = (email: string): string => signed(newToken(), email);

export function isKnownBrowser(mark: string, email: string): boolean {
  const given = Buffer.from(mark);
  const expected = Buffer.from(signed(mark.split('.')[0] ?? '', email));
  return given.length === expected.length && timingSafeEqual(given, expected);
}
