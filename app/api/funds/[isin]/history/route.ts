import { getHistory } from '@/lib/contract/endpoints/funds';
import { route } from '@/lib/http/route';
import { valueHistory } from '@/lib/share-classes/history';

export const GET = route(getHistory, ({ actor, params, query }) => valueHistory(actor, params.isin, query));
