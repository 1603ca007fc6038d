import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AuthCard } from '../_parts/auth-card';
import { type QueryProps, queryValue } from '../_parts/query';
import { ResetForm } from './reset-form';

export const metadata: Metadata = { title: 'Reset password' };

export default async function ResetPasswordPage(props: QueryProps): Promise<ReactNode> {
  const token = await queryValue(props, 'token');
  return (
    <AuthCard
      title="Choose a new password"
      lead="You will be logged out on all devices."
      links={{ 'Request a new link': '/forgot-password', 'Back to login': '/login' }}
    >
      <ResetForm token={token} />
    </AuthCard>
  );
}
