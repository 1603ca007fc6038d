import { setRequirement } from '@/lib/accounts/second-factor/firm';
import { requireSecondFactor } from '@/lib/contract/endpoints/second-factor';
import { route } from '@/lib/http/route';

export const PUT = route(requireSecondFactor, async ({ actor, body }) => {
  await setRequirement(actor, body.required);
  return { success: true, message: `A second factor is now ${body.required ? 'required' : 'optional'}.` };
});
