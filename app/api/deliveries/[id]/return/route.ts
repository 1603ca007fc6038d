import { returnDelivery } from '@/lib/contract/endpoints/deliveries';
import { deliveryView } from '@/lib/deliveries/archive';
import { sendBack } from '@/lib/deliveries/decide';
import { route } from '@/lib/http/route';

export const POST = route(returnDelivery, async ({ actor, params, body }) => {
  await sendBack(actor, params.id, body.comment);
  return deliveryView(actor, params.id);
});
