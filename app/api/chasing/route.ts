import { getChasing, sendChase } from '@/lib/contract/endpoints/chasing';
import { route } from '@/lib/http/route';
import { STANDARD_OF } from '@/lib/standards/types';
import { chase } from '@/lib/universe/chase';
import { chasingOf } from '@/lib/universe/chasing';

export const GET = route(getChasing, ({ actor, query }) => chasingOf(actor, STANDARD_OF[query.data_type]));

export const POST = route(sendChase, ({ actor, body }) => chase(actor, body));
