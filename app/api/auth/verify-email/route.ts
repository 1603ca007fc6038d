import { cookieOf } from '@/lib/accounts/cookies';
import { verifyAddress } from '@/lib/accounts/verify-email';
import { refuseOtherSites } from '@/lib/accounts/visitor';
import { verifyEmail } from '@/lib/contract/endpoints/auth';
import { route } from '@/lib/http/route';

export const POST = route(verifyEmail, async ({ body, request }) => {
  refuseOtherSites(request);
  await verifyAddress(body, cookieOf(request, 'registration'));
  return { success: true, message: 'Email verified successfully.' };
});
