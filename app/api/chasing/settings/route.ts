import { setAgeLimit } from '@/lib/contract/endpoints/chasing';
import { route } from '@/lib/http/route';
import { saveAgeLimit } from '@/lib/universe/chasing';

export const PUT = route(setAgeLimit, async ({ actor, body }) => {
  await saveAgeLimit(actor, body.age_limit_months);
  return { success: true as const };
});
