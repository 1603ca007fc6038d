import { closeFund } from '@/lib/http/endpoints/funds';
import { route } from '@/lib/http/route';
import { setClosure } from '@/lib/hub/funds/close';
import { fundOf } from '@/lib/hub/funds/fund';

export const PUT = route(closeFund, async ({ actor, params, body }) => {
  await setClosure(actor, params.isin, body.closed_from);
  return fundOf(actor, params.isin);
});
