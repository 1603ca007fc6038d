import { resetForColleague } from '@/lib/accounts/second-factor/firm';
import { resetSecondFactor } from '@/lib/contract/endpoints/second-factor';
import { route } from '@/lib/http/route';

export const DELETE = route(resetSecondFactor, async ({ actor, params }) => {
  await resetForColleague(actor, params.id);
  return { success: true, message: 'The second factor was reset.' };
});
