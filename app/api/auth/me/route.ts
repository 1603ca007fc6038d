import { bearerOf } from '@/lib/accounts/authorize';
import { withCookies } from '@/lib/accounts/cookies';
import { describeUser } from '@/lib/accounts/firm-users';
import { me } from '@/lib/contract/endpoints/auth';
import { route } from '@/lib/http/route';

export const GET = route(me, ({ actor, request }) => {
  const user = describeUser({ ...actor, id: actor.userId, isActive: true });
  return withCookies({ ...user, firm_name: actor.firmName }, { session: bearerOf(request) });
});
