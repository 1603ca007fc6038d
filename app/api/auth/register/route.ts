import { withCookies } from '@/lib/accounts/cookies';
import { registerFirm } from '@/lib/accounts/register';
import { admitVisitor } from '@/lib/accounts/visitor';
import { register } from '@/lib/contract/endpoints/auth';
import { route } from '@/lib/http/route';

export const POST = route(register, async ({ body, request }) => {
  const registration = await registerFirm(admitVisitor(request), body);
  return withCookies({ success: true, message: 'Verification email sent. Please check your inbox.' }, { registration });
});
