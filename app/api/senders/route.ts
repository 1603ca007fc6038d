import { deleteSender, listSenders, saveSender } from '@/lib/contract/endpoints/senders';
import { route } from '@/lib/http/route';
import { removeSender, saveSenderDetails, sendersOf } from '@/lib/universe/senders';

export const GET = route(listSenders, ({ actor, query }) => sendersOf(actor, query.all));

export const PUT = route(saveSender, async ({ actor, body }) => {
  await saveSenderDetails(actor, body);
  return { success: true as const };
});

export const DELETE = route(deleteSender, async ({ actor, query }) => {
  await removeSender(actor, query.sender);
  return { success: true as const };
});
