import { listActivity } from '@/lib/accounts/activity';
import { firmActivity } from '@/lib/contract/endpoints/firms';
import { route } from '@/lib/http/route';

export const GET = route(firmActivity, ({ actor, query }) => listActivity(actor, query));
