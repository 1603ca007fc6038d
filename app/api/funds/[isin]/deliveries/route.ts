import { listFundDeliveries } from '@/lib/contract/endpoints/deliveries';
import { whoWasTold } from '@/lib/deliveries/told';
import { route } from '@/lib/http/route';

export const GET = route(listFundDeliveries, ({ actor, params, query }) => whoWasTold(actor, params.isin, query));
