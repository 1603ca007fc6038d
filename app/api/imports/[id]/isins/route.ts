import { getImportIsins } from '@/lib/http/endpoints/imports';
import { route } from '@/lib/http/route';
import { isinsOfImport } from '@/lib/hub/imports/list';

export const GET = route(getImportIsins, ({ actor, params }) => isinsOfImport(actor, params.id));
