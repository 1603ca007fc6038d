import { newAppSecret } from '@/lib/accounts/second-factor/own';
import { newSecondFactorSecret } from '@/lib/contract/endpoints/second-factor';
import { route } from '@/lib/http/route';

export const POST = route(newSecondFactorSecret, ({ actor }) => newAppSecret(actor));
