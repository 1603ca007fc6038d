import { forgetMapping } from '@/lib/contract/endpoints/mappings';
import { route } from '@/lib/http/route';
import { forget } from '@/lib/imports/saved-mappings';

export const DELETE = route(forgetMapping, async ({ actor, params }) => {
  await forget(actor, params.id);
  return { success: true as const };
});
