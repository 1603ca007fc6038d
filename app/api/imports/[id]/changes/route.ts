import { getChanges } from '@/lib/http/endpoints/imports';
import { route } from '@/lib/http/route';
import { importChanges } from '@/lib/hub/imports/changes';

export const GET = route(getChanges, ({ actor, params, query }) => importChanges(actor, params.id, query));
