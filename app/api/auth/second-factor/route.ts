import { enrol } from '@/lib/accounts/second-factor/own';
import { setSecondFactor } from '@/lib/contract/endpoints/second-factor';
import { route } from '@/lib/http/route';

export const PUT = route(setSecondFactor, async ({ actor, body }) => ({ recovery_codes: await enrol(actor, body) }));
