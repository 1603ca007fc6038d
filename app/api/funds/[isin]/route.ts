import { getFund, removeFund } from '@/lib/contract/endpoints/funds';
import { deliveriesHolding } from '@/lib/deliveries/archive';
import { route } from '@/lib/http/route';
import { fundOf } from '@/lib/share-classes/fund';
import { removeIsin } from '@/lib/share-classes/remove';

export const GET = route(getFund, ({ actor, params, query }) => fundOf(actor, params.isin, query));

export const DELETE = route(removeFund, async ({ actor, params }) => {
  await removeIsin(actor, params.isin);
  return { success: true as const, ...(await deliveriesHolding(actor, params)) };
});
