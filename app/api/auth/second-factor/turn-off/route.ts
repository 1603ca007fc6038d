import { turnOff } from '@/lib/accounts/second-factor/own';
import { turnOffSecondFactor } from '@/lib/contract/endpoints/second-factor';
import { route } from '@/lib/http/route';

export const POST = route(turnOffSecondFactor, async ({ actor, body }) => {
  await turnOff(actor, body);
  return { success: true, message: 'Your second factor is off.' };
});
