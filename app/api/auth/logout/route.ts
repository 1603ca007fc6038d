import { withCookies } from '@/lib/accounts/cookies';
import { logOut } from '@/lib/accounts/sessions';
import { logout } from '@/lib/contract/endpoints/auth';
import { route } from '@/lib/http/route';

export const POST = route(logout, async ({ actor }) => {
  await logOut(actor);
  return withCookies({ success: true, message: 'Logged out.' }, { session: '' });
});
