import { draftAllDeliveries, listDeliveries } from '@/lib/contract/endpoints/deliveries';
import { deliveryList } from '@/lib/deliveries/archive';
import { draftForAll } from '@/lib/deliveries/make-draft';
import { route } from '@/lib/http/route';

export const GET = route(listDeliveries, ({ actor, query }) => deliveryList(actor, query));

export const POST = route(draftAllDeliveries, ({ actor }) => draftForAll(actor));
