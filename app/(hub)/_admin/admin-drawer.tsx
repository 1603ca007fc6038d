import { Alert, Drawer, Skeleton, Stack, Tabs, Title } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { OutcomeAlert } from '@/app/_parts/outcome';
import { errorText } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { myFirm } from '@/lib/contract/endpoints/firms';
import { useUser } from '../_shell/session';
import { ActivityLog } from './activity-log';
import { ApiKeys } from './api-keys';
import { Invitations } from './invitations';
import { InviteForm } from './invite-form';
import { Users } from './users';

function AdminPanel({ usesOutbox }: { usesOutbox: boolean }): ReactNode {
  const { data: firm, error } = useAnswer(myFirm, {});
  if (error) return <OutcomeAlert ok={false} text={errorText(error, 'Failed to load firm data')} />;
  return (
    <Tabs defaultValue="people" keepMounted={false}>
      {firm ? (
        <Title order={3} size="h1" style={{ overflowWrap: 'anywhere' }}>
          {firm.name}
        </Title>
      ) : (
        <Skeleton h={31} w={240} />
      )}
      <Tabs.List mt="xs" mb="lg">
        <Tabs.Tab value="people">People</Tabs.Tab>
        <Tabs.Tab value="keys">API keys</Tabs.Tab>
        <Tabs.Tab value="activity">Activity log</Tabs.Tab>
      </Tabs.List>
      <Tabs.Panel value="people">
        <Stack gap="xl">
          <InviteForm usesOutbox={usesOutbox} />
          <Users />
          <Invitations />
        </Stack>
      </Tabs.Panel>
      <Tabs.Panel value="keys">
        <ApiKeys />
      </Tabs.Panel>
      <Tabs.Panel value="activity">
        <ActivityLog />
      </Tabs.Panel>
    </Tabs>
  );
}

interface Props {
  opened: boolean;
  onClose: () => void;
  usesOutbox: boolean;
}

export function AdminDrawer({ opened, onClose, usesOutbox }: Props): ReactNode {
  const { role } = useUser();
  return (
    <Drawer opened={opened} onClose={onClose} position="right" size={760} title="Firm Admin">
      {role === 'user' ? (
        <Alert color="yellow" icon={<IconLock size={20} />}>
          You do not have permission to view this panel.
        </Alert>
      ) : (
        <AdminPanel usesOutbox={usesOutbox} />
      )}
    </Drawer>
  );
}
