import { listFields } from '@/lib/http/endpoints/mappings';
import { route } from '@/lib/http/route';
import { allFields } from '@/lib/hub/views/fields';

export const GET = route(listFields, () => ({ fields: allFields() }));
