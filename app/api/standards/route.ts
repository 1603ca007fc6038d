import { listStandards } from '@/lib/contract/endpoints/mappings';
import { route } from '@/lib/http/route';
import { listedDataTypes } from '@/lib/share-classes/standards-in-use';

export const GET = route(listStandards, ({ actor }) => listedDataTypes(actor));
