import { approveDelivery } from '@/lib/contract/endpoints/deliveries';
import { deliveryView } from '@/lib/deliveries/archive';
import { approve } from '@/lib/deliveries/decide';
import { beginJobs } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';

export const POST = route(approveDelivery, async ({ actor, params, body }) => {
  const warnings = await approve(actor, params.id, body.expected_warnings);
  beginJobs();
  return deliveryView(actor, params.id, warnings);
});
