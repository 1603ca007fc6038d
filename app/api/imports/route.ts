import { listImports as listImportsEndpoint } from '@/lib/contract/endpoints/imports';
import { route } from '@/lib/http/route';
import { listImports } from '@/lib/imports/list';

export const GET = route(listImportsEndpoint, ({ actor, query }) => listImports(actor, query));
