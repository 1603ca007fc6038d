import { NativeSelect, SimpleGrid, Stack, TextInput, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { ActionForm, type Fields } from '@/app/_parts/action-form';
import { EmailInput, typedEmail } from '@/app/_parts/credentials';
import { OutboxNote } from '@/app/_parts/outbox-note';
import { call } from '@/lib/client/call';
import { refreshAnswers } from '@/lib/client/use-answer';
import { type Invitee, inviteUser } from '@/lib/contract/endpoints/firms';
import { roleLabel } from './wording';

const ROLES = ['user', 'firm_admin'].map((value) => ({ value, label: roleLabel(value) }));

async function invite(field: Fields): Promise<string> {
  const query = {
    email: typedEmail(field),
    first_name: field('first_name').trim(),
    last_name: field('last_name').trim(),
    role: field('role') as Invitee['role'],
  };
  // An invitation whose mail failed is listed too, to be resent.
  await call(inviteUser, { query }).finally(() => void refreshAnswers());
  return 'Invitation sent.';
}

export function InviteForm({ usesOutbox }: { usesOutbox: boolean }): ReactNode {
  return (
    <Stack gap="xs">
      <Title order={4} size="h3">
        Invite a colleague
      </Title>
      <ActionForm
        label="Send Invite"
        busyLabel="Sending…"
        failure="Failed to send invite"
        action={invite}
        afterwards="clear"
        isCompact
      >
        <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
          <EmailInput autoComplete="off" withAsterisk />
          <NativeSelect label="Role" name="role" data={ROLES} />
          <TextInput label="First name" name="first_name" autoComplete="off" />
          <TextInput label="Last name" name="last_name" autoComplete="off" />
        </SimpleGrid>
      </ActionForm>
      {usesOutbox && <OutboxNote />}
    </Stack>
  );
}
