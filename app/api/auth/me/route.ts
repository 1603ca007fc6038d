import { bearerOf } from '@/lib/accounts/authorize';
import { withCookies } from '@/lib/accounts/cookies';
import { describeSelf } from '@/lib/accounts/firm-users';
import { me } from '@/lib/contract/endpoints/auth';
import { route } from '@/lib/http/route';

export const GET = route(me, ({ actor, request }) => withCookies(describeSelf(actor), { session: bearerOf(request) }));
