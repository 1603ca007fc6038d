import { deleteRecipient, updateRecipient } from '@/lib/contract/endpoints/recipients';
import { removeRecipient, saveRecipient } from '@/lib/deliveries/recipients';
import { route } from '@/lib/http/route';

export const PUT = route(updateRecipient, ({ actor, params, body }) => saveRecipient(actor, body, params.id));

export const DELETE = route(deleteRecipient, async ({ actor, params }) => {
  await removeRecipient(actor, params.id);
  return { success: true as const };
});
