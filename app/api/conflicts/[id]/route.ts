import { settleConflict } from '@/lib/contract/endpoints/conflicts';
import { route } from '@/lib/http/route';
import { settleOne } from '@/lib/share-classes/conflicts';

export const POST = route(settleConflict, async ({ actor, params, body }) => {
  await settleOne(actor, params.id, body.take);
  return { success: true as const };
});
