import { NextRequest, NextResponse } from 'next/server';
import { settings } from '@/lib/runtime/settings';
import { lifetimeSeconds } from './lifetimes';

const NAMES = {
  session: 'next-auth.session-token',
  knownBrowser: 'hub.known-browser',
  registration: 'hub.registration',
} as const;

type Cookie = keyof typeof NAMES;

const isSecure = (): boolean => settings().appUrl.startsWith('https:');

/** The `__Host-` prefix keeps a neighbouring subdomain from planting the cookie. Browsers allow it only over HTTPS. */
export const cookieName = (cookie: Cookie): string => (isSecure() ? `__Host-${NAMES[cookie]}` : NAMES[cookie]);

export const cookieOf = ({ url, headers }: Request, cookie: Cookie): string | undefined =>
  new NextRequest(url, { headers }).cookies.get(cookieName(cookie))?.value;

/** A JSON answer that also sets cookies. An empty value removes one. */
export function withCookies(answer: object, cookies: Partial<Record<Cookie, string>>): Response {
  const response = NextResponse.json(answer);
  for (const [cookie, value] of Object.entries(cookies) as [Cookie, string][]) {
    const maxAge = value ? lifetimeSeconds(cookie) : 0;
    response.cookies.set(cookieName(cookie), value, { httpOnly: true, sameSite: 'lax', secure: isSecure(), maxAge });
  }
  return response;
}
