import { getSources } from '@/lib/contract/endpoints/funds';
import { route } from '@/lib/http/route';
import { valueSources } from '@/lib/share-classes/history';

export const GET = route(getSources, ({ actor, params, query }) => valueSources(actor, params.isin, query));
