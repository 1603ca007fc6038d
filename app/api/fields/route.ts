import { listFields } from '@/lib/contract/endpoints/mappings';
import { route } from '@/lib/http/route';
import { allFields } from '@/lib/share-classes/views/fields';

export const GET = route(listFields, () => ({ fields: allFields() }));
