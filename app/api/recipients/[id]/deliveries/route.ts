import { draftDelivery } from '@/lib/contract/endpoints/deliveries';
import { deliveryView } from '@/lib/deliveries/archive';
import { makeDraft } from '@/lib/deliveries/make-draft';
import { route } from '@/lib/http/route';

export const POST = route(draftDelivery, async ({ actor, params, body }) =>
  deliveryView(actor, await makeDraft(actor, params.id, body), body.changes_only ? undefined : []),
);
