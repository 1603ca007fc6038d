import { getUniverse, putUniverse } from '@/lib/contract/endpoints/universe';
import { route } from '@/lib/http/route';
import { listUniverse, replaceUniverse } from '@/lib/universe/universe';

export const GET = route(getUniverse, ({ actor, query }) => listUniverse(actor, query));

export const PUT = route(putUniverse, ({ actor, body }) => replaceUniverse(actor, body.rows));
