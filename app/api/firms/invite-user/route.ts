import { invite } from '@/lib/accounts/invitations';
import { inviteUser } from '@/lib/contract/endpoints/firms';
import { route } from '@/lib/http/route';

export const POST = route(inviteUser, async ({ actor, query }) => {
  await invite(actor, query);
  return { success: true, message: 'Invitation sent.' };
});
