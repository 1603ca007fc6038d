import { listSavedMappings } from '@/lib/http/endpoints/mappings';
import { route } from '@/lib/http/route';
import { savedMappingList } from '@/lib/hub/saved-mappings';

export const GET = route(listSavedMappings, ({ actor }) => savedMappingList(actor));
