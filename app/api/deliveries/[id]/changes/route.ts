import { listDeliveryChanges } from '@/lib/contract/endpoints/deliveries';
import { changeList } from '@/lib/deliveries/archive';
import { route } from '@/lib/http/route';

export const GET = route(listDeliveryChanges, ({ actor, params, query }) => changeList(actor, params.id, query));
