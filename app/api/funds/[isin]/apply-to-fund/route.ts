import { applyToWholeFund } from '@/lib/contract/endpoints/ranges';
import { route } from '@/lib/http/route';
import { applyToFund } from '@/lib/share-classes/whole-fund';

export const POST = route(applyToWholeFund, async ({ actor, params, body }) => ({
  success: true as const,
  updated: await applyToFund(actor, params.isin, body),
}));
