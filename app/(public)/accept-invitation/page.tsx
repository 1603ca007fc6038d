import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AuthCard } from '../_parts/auth-card';
import { type QueryProps, queryValue } from '../_parts/query';
import { AcceptForm } from './accept-form';

export const metadata: Metadata = { title: 'Accept invitation' };

export default async function AcceptInvitationPage(props: QueryProps): Promise<ReactNode> {
  const token = await queryValue(props, 'token');
  return (
    <AuthCard
      title="Accept invitation"
      lead="Choose a password to join your firm."
      links={{ 'Back to login': '/login' }}
    >
      <AcceptForm token={token} />
    </AuthCard>
  );
}
