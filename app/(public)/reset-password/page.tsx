import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { OutcomeAlert } from '@/app/_parts/outcome';
import { checkResetLink } from '@/lib/accounts/reset-password';
import { AuthCard } from '../_parts/auth-card';
import { checkLink } from '../_parts/link-check';
import { type QueryProps, queryValue } from '../_parts/query';
import { ResetForm } from './reset-form';

export const metadata: Metadata = { title: 'Reset password' };

export default async function ResetPasswordPage(props: QueryProps): Promise<ReactNode> {
  const token = await queryValue(props, 'token');
  const { refusal } = await checkLink(token, checkResetLink);
  return (
    <AuthCard
      title="Choose a new password"
      lead={refusal ? undefined : 'You will be logged out on all devices.'}
      links={{ 'Request a new link': '/forgot-password', 'Back to login': '/login' }}
    >
      {refusal ? <OutcomeAlert ok={false} text={refusal} /> : <ResetForm token={token} />}
    </AuthCard>
  );
}
