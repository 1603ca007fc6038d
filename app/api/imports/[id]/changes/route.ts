import { getChanges } from '@/lib/contract/endpoints/imports';
import { route } from '@/lib/http/route';
import { importChanges } from '@/lib/imports/changes';

export const GET = route(getChanges, ({ actor, params, query }) => importChanges(actor, params.id, query));
