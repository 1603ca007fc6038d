import { listInvitations } from '@/lib/accounts/invitations';
import { firmInvitations } from '@/lib/contract/endpoints/firms';
import { route } from '@/lib/http/route';

export const GET = route(firmInvitations, ({ actor }) => listInvitations(actor));
