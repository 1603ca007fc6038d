import { withCookies } from '@/lib/accounts/cookies';
import { newBrowserMark } from '@/lib/accounts/known-browser';
import { resetPasswordByLink } from '@/lib/accounts/reset-password';
import { refuseOtherSites } from '@/lib/accounts/visitor';
import { resetPassword } from '@/lib/contract/endpoints/auth';
import { route } from '@/lib/http/route';

export const POST = route(resetPassword, async ({ body, request }) => {
  refuseOtherSites(request);
  const email = await resetPasswordByLink(body.token, body.new_password);
  // The mark lets the owner log in at once, even while a stranger's guesses have used up the account's limit.
  return withCookies(
    { success: true, message: 'Your password has been reset.' },
    { knownBrowser: newBrowserMark(email) },
  );
});
