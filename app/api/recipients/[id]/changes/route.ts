import { getRecipientChanges } from '@/lib/contract/endpoints/recipients';
import { changesSinceLast } from '@/lib/deliveries/recipients';
import { route } from '@/lib/http/route';

export const GET = route(getRecipientChanges, async ({ actor, params }) => ({
  changes: await changesSinceLast(actor, params.id),
}));
