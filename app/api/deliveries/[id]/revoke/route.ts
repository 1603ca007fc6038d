import { revokeLinks } from '@/lib/contract/endpoints/deliveries';
import { deliveryView } from '@/lib/deliveries/archive';
import { revoke } from '@/lib/deliveries/decide';
import { route } from '@/lib/http/route';

export const POST = route(revokeLinks, async ({ actor, params, body }) => {
  await revoke(actor, params.id, body.email);
  return deliveryView(actor, params.id);
});
