import { joinFirm } from '@/lib/accounts/accept-invitation';
import { refuseOtherSites } from '@/lib/accounts/visitor';
import { acceptInvitation } from '@/lib/contract/endpoints/firms';
import { route } from '@/lib/http/route';

export const POST = route(acceptInvitation, async ({ body, request }) => {
  refuseOtherSites(request);
  await joinFirm(body.token, body.password);
  return { success: true, message: 'Your account is active.' };
});
