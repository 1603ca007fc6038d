import { getUniverseChanges } from '@/lib/contract/endpoints/universe';
import { route } from '@/lib/http/route';
import { changesForUs } from '@/lib/universe/changes';

export const GET = route(getUniverseChanges, ({ actor, params, query }) => changesForUs(actor, params.id, query));
