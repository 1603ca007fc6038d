export const HOME = '/upload';

/** The middleware passes the page's address to server components in this request header. */
export const PAGE_HEADER = 'x-hub-page';

export const loginAddress = (from: string): string => `/login?${new URLSearchParams({ from })}`;

export const setUpAddress = (from: string): string => `/second-factor?${new URLSearchParams({ from })}`;

/** Where to go after login: `from` if it is a page of this site, else the Data Hub. */
export function returnAddress(from: string | undefined): string {
  const site = 'https://site.invalid';
  if (!from?.startsWith('/') || !URL.canParse(from, site)) return HOME;
  // Judged after parsing, as browsers read backslashes as slashes, drop tabs and resolve dot segments.
  const { origin, pathname, search, hash } = new URL(from, site);
  if (origin !== site || /^\/(\/|api\/|login|second-factor)/.test(pathname)) return HOME;
  return (pathname === '/' ? HOME : pathname) + search + hash;
}
