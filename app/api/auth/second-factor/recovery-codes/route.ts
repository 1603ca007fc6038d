import { renewRecoveryCodes } from '@/lib/accounts/second-factor/own';
import { replaceRecoveryCodes } from '@/lib/contract/endpoints/second-factor';
import { route } from '@/lib/http/route';

export const POST = route(replaceRecoveryCodes, async ({ actor, body }) => ({
  recovery_codes: await renewRecoveryCodes(actor, body),
}));
