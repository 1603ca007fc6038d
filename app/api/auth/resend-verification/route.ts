import { mailVerificationLink } from '@/lib/accounts/resend-verification';
import { admitVisitor } from '@/lib/accounts/visitor';
import { resendVerification } from '@/lib/contract/endpoints/auth';
import { route } from '@/lib/http/route';

export const POST = route(resendVerification, async ({ body, request }) => {
  await mailVerificationLink(admitVisitor(request), body.email);
  return { success: true, message: 'Verification email sent. Please check your inbox.' };
});
