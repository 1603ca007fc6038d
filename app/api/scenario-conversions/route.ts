import { acceptConversions, listConversions } from '@/lib/contract/endpoints/documents';
import { route } from '@/lib/http/route';
import { conversionOffers, convertScenarios } from '@/lib/share-classes/scenario-conversions';

export const GET = route(listConversions, ({ actor, query }) => conversionOffers(actor, query));

export const POST = route(acceptConversions, async ({ actor, body }) => {
  await convertScenarios(actor, body.offers);
  return { success: true as const };
});
