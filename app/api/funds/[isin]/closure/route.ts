import { closeFund } from '@/lib/contract/endpoints/funds';
import { route } from '@/lib/http/route';
import { setClosure } from '@/lib/share-classes/close';
import { fundOf } from '@/lib/share-classes/fund';

export const PUT = route(closeFund, async ({ actor, params, body }) => {
  await setClosure(actor, params.isin, body.closed_from, body.expected);
  return fundOf(actor, params.isin);
});
