import { getDeliveryFile } from '@/lib/contract/endpoints/deliveries';
import { deliveryFile } from '@/lib/deliveries/archive';
import { attachment } from '@/lib/http/attachment';
import { route } from '@/lib/http/route';

export const GET = route(getDeliveryFile, async ({ actor, params }) =>
  attachment(await deliveryFile(actor, params.id, params.index)),
);
