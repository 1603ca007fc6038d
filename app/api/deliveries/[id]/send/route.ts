import { sendDelivery } from '@/lib/contract/endpoints/deliveries';
import { deliveryView } from '@/lib/deliveries/archive';
import { retry } from '@/lib/deliveries/decide';
import { beginJobs } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';

export const POST = route(sendDelivery, async ({ actor, params, body }) => {
  await retry(actor, params.id, body.again);
  beginJobs();
  return deliveryView(actor, params.id);
});
