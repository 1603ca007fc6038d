import { getFund, removeFund } from '@/lib/http/endpoints/funds';
import { route } from '@/lib/http/route';
import { fundOf } from '@/lib/hub/funds/fund';
import { removeIsin } from '@/lib/hub/funds/remove';

export const GET = route(getFund, ({ actor, params }) => fundOf(actor, params.isin));

export const DELETE = route(removeFund, async ({ actor, params }) => {
  await removeIsin(actor, params.isin);
  return { success: true as const };
});
