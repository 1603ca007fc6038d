import { mailResetLink } from '@/lib/accounts/forgot-password';
import { admitVisitor } from '@/lib/accounts/visitor';
import { forgotPassword } from '@/lib/contract/endpoints/auth';
import { route } from '@/lib/http/route';

export const POST = route(forgotPassword, async ({ body, request }) => {
  await mailResetLink(admitVisitor(request), body.email);
  return {
    success: true,
    message: 'If your email exists in our system, you will receive a password reset link shortly.',
  };
});
