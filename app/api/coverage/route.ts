import { getCoverage } from '@/lib/http/endpoints/coverage';
import { route } from '@/lib/http/route';
import { coverage } from '@/lib/hub/coverage';

export const GET = route(getCoverage, ({ actor, query }) => coverage(actor, query));
