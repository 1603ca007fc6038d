import { addShareClass } from '@/lib/contract/endpoints/ranges';
import { route } from '@/lib/http/route';
import { addLike } from '@/lib/share-classes/add-like';
import { fundOf } from '@/lib/share-classes/fund';

export const POST = route(addShareClass, async ({ actor, params, body }) => {
  await addLike(actor, params.isin, body);
  return fundOf(actor, body.isin);
});
