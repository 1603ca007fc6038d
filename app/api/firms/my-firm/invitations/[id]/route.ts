import { withdrawInvitation } from '@/lib/accounts/invitations';
import { revokeInvitation } from '@/lib/contract/endpoints/firms';
import { route } from '@/lib/http/route';

export const DELETE = route(revokeInvitation, async ({ actor, params }) => {
  await withdrawInvitation(actor, params.id);
  return { success: true, message: 'Invitation revoked.' };
});
