import { Badge, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { call } from '@/lib/client/call';
import { refreshAnswers, useAnswer } from '@/lib/client/use-answer';
import { firmInvitations, type Invitation, resendInvitation, revokeInvitation } from '@/lib/contract/endpoints/firms';
import { AdminTable, type Column, RowButton } from './admin-table';
import { useRowAction } from './use-row-action';
import { day, roleLabel } from './wording';

const STATUSES: Record<Invitation['status'], { children: string; color: string }> = {
  pending: { children: 'pending', color: 'blue' },
  expired: { children: 'expired', color: 'gray' },
  not_sent: { children: 'not sent', color: 'red' },
};

const COLUMNS: Column<Invitation>[] = [
  { title: 'Invitee', cell: ({ email }) => email },
  { title: 'Joins as', width: 110, cell: ({ role }) => roleLabel(role) },
  { title: 'Link', width: 150, cell: ({ expires_at }) => `until ${day(expires_at)}` },
  { title: 'State', width: 96, cell: ({ status }) => <Badge {...STATUSES[status]} /> },
];

export function Invitations(): ReactNode {
  const { data, error } = useAnswer(firmInvitations, {});
  const { start, busy, notice } = useRowAction('Failed to change the invitation');

  function change(endpoint: typeof resendInvitation | typeof revokeInvitation, id: string, question?: string): void {
    const make = (): Promise<string> =>
      call(endpoint, { params: { id } }).then(
        ({ message }) => message,
        async (cause: unknown) => {
          // A failure shows in the list too: the mail was not sent, or the invitation is gone.
          await refreshAnswers();
          throw cause;
        },
      );
    start({ make, confirm: question ? { question, label: 'Revoke invitation' } : undefined });
  }

  const buttons = ({ id, email }: Invitation): ReactNode => (
    <>
      <RowButton label="Resend" subject={email} disabled={busy} onClick={() => change(resendInvitation, id)} />
      <RowButton
        label="Revoke"
        subject={email}
        color="red"
        disabled={busy}
        onClick={() => change(revokeInvitation, id, `Revoke the invitation of ${email}? Its link will stop working.`)}
      />
    </>
  );

  return (
    <Stack gap="xs">
      <Title order={4} size="h3">
        Pending invitations
      </Title>
      {notice}
      <AdminTable
        label="Pending invitations"
        rows={data}
        error={error}
        empty="Nobody is waiting to join."
        columns={COLUMNS}
        actions={{ width: 160, cell: buttons }}
      />
    </Stack>
  );
}
