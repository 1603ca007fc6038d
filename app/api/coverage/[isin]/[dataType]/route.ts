import { getReadiness } from '@/lib/contract/endpoints/coverage';
import { route } from '@/lib/http/route';
import { readinessOf } from '@/lib/share-classes/coverage';

export const GET = route(getReadiness, ({ actor, params }) => readinessOf(actor, params.isin, params.dataType));
