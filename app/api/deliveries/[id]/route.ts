import { deleteDelivery, getDelivery } from '@/lib/contract/endpoints/deliveries';
import { deliveryView } from '@/lib/deliveries/archive';
import { deleteDraft } from '@/lib/deliveries/decide';
import { followJobs } from '@/lib/http/jobs';
import { route } from '@/lib/http/route';

export const GET = route(getDelivery, ({ actor, params }) => {
  followJobs();
  return deliveryView(actor, params.id);
});

export const DELETE = route(deleteDelivery, async ({ actor, params }) => {
  await deleteDraft(actor, params.id);
  return { success: true as const };
});
