import { listUsers } from '@/lib/accounts/firm-users';
import { firmUsers } from '@/lib/contract/endpoints/firms';
import { route } from '@/lib/http/route';

export const GET = route(firmUsers, ({ actor }) => listUsers(actor));
