import { inviteAgain } from '@/lib/accounts/invitations';
import { resendInvitation } from '@/lib/contract/endpoints/firms';
import { route } from '@/lib/http/route';

export const POST = route(resendInvitation, async ({ actor, params }) => {
  await inviteAgain(actor, params.id);
  return { success: true, message: 'Invitation sent.' };
});
