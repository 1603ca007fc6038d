import { withCookies } from '@/lib/accounts/cookies';
import { newBrowserMark } from '@/lib/accounts/known-browser';
import { logIn } from '@/lib/accounts/log-in';
import { admitVisitor } from '@/lib/accounts/visitor';
import { login } from '@/lib/contract/endpoints/auth';
import { route } from '@/lib/http/route';

export const POST = route(login, async ({ body: { username, password, code }, request }) => {
  const token = await logIn(admitVisitor(request), username, password, code);
  return withCookies(
    { access_token: token, token_type: 'bearer' },
    { session: token, knownBrowser: newBrowserMark(username) },
  );
});
