import { changeFirmUser } from '@/lib/accounts/firm-users';
import { changeUser } from '@/lib/contract/endpoints/firms';
import { route } from '@/lib/http/route';

export const PATCH = route(changeUser, ({ actor, params, body }) => changeFirmUser(actor, params.id, body));
