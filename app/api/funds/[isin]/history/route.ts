import { getHistory } from '@/lib/http/endpoints/funds';
import { route } from '@/lib/http/route';
import { valueHistory } from '@/lib/hub/funds/history';

export const GET = route(getHistory, ({ actor, params, query }) => valueHistory(actor, params.isin, query));
