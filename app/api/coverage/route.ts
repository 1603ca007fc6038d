import { getCoverage } from '@/lib/contract/endpoints/coverage';
import { route } from '@/lib/http/route';
import { coverage } from '@/lib/share-classes/coverage';

export const GET = route(getCoverage, ({ actor, query }) => coverage(actor, query));
