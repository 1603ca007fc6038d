import { type NextRequest, NextResponse } from 'next/server';
import { cookieOf } from '@/lib/accounts/cookies';
import { loginAddress, PAGE_HEADER } from '@/lib/accounts/return-address';
import { contentSecurityPolicy, NONCE_HEADER } from '@/lib/accounts/security-headers';
import { sessionIdOf } from '@/lib/accounts/session-token';

const PROTECTED = /^\/($|(upload|funds|imports|gaps|mappings|recipients|deliveries|universe|chasing|layouts)(\/|$))/;

/** Only decrypts the cookie. Whether its session still lives is for `requirePerson`, which has the database. */
export async function middleware(request: NextRequest): Promise<NextResponse> {
  const { pathname, search } = request.nextUrl;
  if (PROTECTED.test(pathname) && !(await sessionIdOf(cookieOf(request, 'session')))) {
    return NextResponse.redirect(new URL(loginAddress(pathname + search), request.url));
  }
  const nonce = btoa(crypto.randomUUID());
  const policy = { 'content-security-policy': contentSecurityPolicy(nonce) };
  // Next reads the nonce for its own scripts from the request's policy.
  const headers = new Headers({
    ...Object.fromEntries(request.headers),
    ...policy,
    [NONCE_HEADER]: nonce,
    [PAGE_HEADER]: pathname + search,
  });
  return NextResponse.next({ request: { headers }, headers: policy });
}

// Never on /api: Next silently cuts the request bodies of every route that middleware matches.
export const config = { runtime: 'nodejs', matcher: ['/((?!api/|_next/static/|icon\\.svg$).*)'] };
