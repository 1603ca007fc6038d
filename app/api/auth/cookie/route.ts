import { withCookies } from '@/lib/accounts/cookies';
import { refuseOtherSites } from '@/lib/accounts/visitor';
import { dropCookie } from '@/lib/contract/endpoints/auth';
import { route } from '@/lib/http/route';

export const DELETE = route(dropCookie, ({ request }) => {
  refuseOtherSites(request);
  return withCookies({ success: true, message: 'Cookie removed.' }, { session: '' });
});
