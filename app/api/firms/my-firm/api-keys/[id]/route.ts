import { revokeApiKey } from '@/lib/accounts/api-keys';
import { revokeKey } from '@/lib/contract/endpoints/firms';
import { route } from '@/lib/http/route';

export const DELETE = route(revokeKey, async ({ actor, params }) => {
  await revokeApiKey(actor, params.id);
  return { success: true, message: 'API key revoked.' };
});
