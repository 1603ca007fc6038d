import { getGaps } from '@/lib/contract/endpoints/gaps';
import { route } from '@/lib/http/route';
import { gapsOf } from '@/lib/share-classes/gaps';

export const GET = route(getGaps, ({ actor, query }) => gapsOf(actor, query));
