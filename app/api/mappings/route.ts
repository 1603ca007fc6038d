import { listSavedMappings } from '@/lib/contract/endpoints/mappings';
import { route } from '@/lib/http/route';
import { savedMappingList } from '@/lib/imports/saved-mappings';

export const GET = route(listSavedMappings, ({ actor }) => savedMappingList(actor));
