import { ActionIcon, Badge, Menu, Stack, Title } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import type { User } from '@/lib/contract/endpoints/auth';
import { changeUser, firmUsers, type UserChange } from '@/lib/contract/endpoints/firms';
import { resetSecondFactor } from '@/lib/contract/endpoints/second-factor';
import { useUser } from '../_shell/session';
import { AdminTable, type Column } from './admin-table';
import { useRowAction } from './use-row-action';
import { fullName, roleLabel } from './wording';

const COLUMNS: Column<User>[] = [
  { title: 'Email', cell: (user) => user.email },
  { title: 'Name', width: '20%', cell: fullName },
  { title: 'Role', width: 110, cell: (user) => roleLabel(user.role) },
  {
    title: 'Status',
    width: 96,
    cell: ({ is_active }) => <Badge color={is_active ? 'teal' : 'gray'}>{is_active ? 'active' : 'inactive'}</Badge>,
  },
  { title: 'Second factor', width: 120, cell: (user) => (user.has_second_factor ? 'App code' : 'None') },
];

interface Option {
  label: string;
  send: () => Promise<unknown>;
  done: string;
  question?: string;
}

const GRANTS_END = 'The API keys and open invitations that they made will be revoked.';

function optionsFor({ id, email, role, is_active, has_second_factor }: User, self: User): Option[] {
  const change = (body: UserChange) => () => call(changeUser, { params: { id }, body });
  const isAdmin = role !== 'user';
  const roleOption: Option = isAdmin
    ? {
        label: 'Make User',
        send: change({ role: 'user' }),
        done: 'is now a User',
        question: `Take admin rights from ${email}? ${GRANTS_END}`,
      }
    : { label: 'Make Firm Admin', send: change({ role: 'firm_admin' }), done: 'is now a Firm Admin' };
  const question = `Deactivate ${email}? They will be logged out at once. ${isAdmin ? GRANTS_END : ''}`;
  const statusOption: Option = is_active
    ? { label: 'Deactivate', send: change({ is_active: false }), done: 'is deactivated', question }
    : { label: 'Reactivate', send: change({ is_active: true }), done: 'can log in again' };
  const resetOption: Option = {
    label: 'Reset second factor',
    send: () => call(resetSecondFactor, { params: { id } }),
    done: 'can log in with the password alone, and set up a new second factor',
    question: `Reset the second factor of ${email}? They will be logged out. First check that the request really came from them.`,
  };
  return has_second_factor && id !== self.id ? [roleOption, statusOption, resetOption] : [roleOption, statusOption];
}

export function Users(): ReactNode {
  const self = useUser();
  const { data, error } = useAnswer(firmUsers, {});
  const { start, busy, notice } = useRowAction('Failed to change the user');

  function choose({ id, email }: User, { label, send, done, question }: Option): void {
    const make = async (): Promise<string> => {
      await send();
      if (id === self.id) location.reload();
      return `${email} ${done}.`;
    };
    start({ make, confirm: question ? { question, label } : undefined });
  }

  const menu = (user: User): ReactNode => (
    <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" aria-label={`Manage ${user.email}`} disabled={busy}>
          <IconDots size={18} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {optionsFor(user, self).map((option) => (
          <Menu.Item key={option.label} onClick={() => choose(user, option)} data-mantine-stop-propagation>
            {option.label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );

  return (
    <Stack gap="xs">
      <Title order={4} size="h3">
        Users
      </Title>
      {notice}
      <AdminTable
        label="Users"
        rows={data}
        error={error}
        empty="No users yet."
        columns={COLUMNS}
        actions={{ width: 48, cell: menu }}
      />
    </Stack>
  );
}
