import { rankSenders } from '@/lib/contract/endpoints/conflicts';
import { route } from '@/lib/http/route';
import { saveRanks } from '@/lib/imports/senders';

export const PUT = route(rankSenders, async ({ actor, body }) => {
  await saveRanks(actor, body.senders);
  return { success: true as const };
});
