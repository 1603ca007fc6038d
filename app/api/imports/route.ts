import { listImports as listImportsEndpoint } from '@/lib/http/endpoints/imports';
import { route } from '@/lib/http/route';
import { listImports } from '@/lib/hub/imports/list';

export const GET = route(listImportsEndpoint, ({ actor, query }) => listImports(actor, query));
