import { Alert } from '@mantine/core';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { OutcomeAlert } from '@/app/_parts/outcome';
import { checkInvitation } from '@/lib/accounts/accept-invitation';
import { AuthCard } from '../_parts/auth-card';
import { checkLink } from '../_parts/link-check';
import { type QueryProps, queryValue } from '../_parts/query';
import { AcceptForm } from './accept-form';

export const metadata: Metadata = { title: 'Accept invitation' };

export default async function AcceptInvitationPage(props: QueryProps): Promise<ReactNode> {
  const token = await queryValue(props, 'token');
  const { found, refusal } = await checkLink(token, checkInvitation);
  return (
    <AuthCard
      title="Accept invitation"
      lead={refusal ? undefined : 'Choose a password to join your firm.'}
      links={{ 'Back to login': '/login' }}
    >
      {found?.leavesFirm && (
        <Alert color="yellow" p="sm">
          You have registered a firm of your own, which holds no data. Accepting deletes that firm, and moves your
          account to the one that invited you.
        </Alert>
      )}
      {refusal ? <OutcomeAlert ok={false} text={refusal} /> : <AcceptForm token={token} />}
    </AuthCard>
  );
}
