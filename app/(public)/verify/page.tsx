import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AuthCard } from '../_parts/auth-card';
import { type QueryProps, queryValue } from '../_parts/query';
import { ResendForm } from './resend-form';
import { Verification } from './verification';

export const metadata: Metadata = { title: 'Verify your email' };

export default async function VerifyPage(props: QueryProps): Promise<ReactNode> {
  const token = await queryValue(props, 'token');
  return (
    <AuthCard
      title="Verify your email"
      lead={token ? undefined : 'Open the link that we mailed to you. If it has not arrived, ask for a new one.'}
      links={{ 'Back to login': '/login' }}
      sendsMail={!token}
    >
      {token ? <Verification token={token} /> : <ResendForm />}
    </AuthCard>
  );
}
