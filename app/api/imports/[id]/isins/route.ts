import { getImportIsins } from '@/lib/contract/endpoints/imports';
import { route } from '@/lib/http/route';
import { isinsOfImport } from '@/lib/imports/list';

export const GET = route(getImportIsins, ({ actor, params }) => isinsOfImport(actor, params.id));
