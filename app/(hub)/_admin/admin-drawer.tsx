import { Alert, Drawer, Skeleton, Stack, Tabs, Title } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { OutcomeAlert } from '@/app/_parts/outcome';
import { ShownOnce } from '@/app/_parts/shown-once';
import { errorText } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import { myFirm, type NewApiKey } from '@/lib/contract/endpoints/firms';
import { useUser } from '../_shell/session';
import { ActivityLog } from './activity-log';
import { ApiKeys } from './api-keys';
import { Invitations } from './invitations';
import { InviteForm } from './invite-form';
import { ModelWarning } from './model-warning';
import { SecondFactorRule } from './second-factor-rule';
import { Users } from './users';

function AdminPanel({ usesOutbox, keys }: { usesOutbox: boolean; keys: ReactNode }): ReactNode {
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
          <SecondFactorRule />
        </Stack>
      </Tabs.Panel>
      <Tabs.Panel value="keys">{keys}</Tabs.Panel>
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
  const [fresh, setFresh] = useState<NewApiKey>();
  return (
    <Drawer
      opened={opened}
      onClose={onClose}
      position="right"
      size={760}
      title="Firm Admin"
      closeOnEscape={!fresh}
      closeOnClickOutside={!fresh}
    >
      {role === 'user' ? (
        <Alert color="yellow" icon={<IconLock size={20} />}>
          You do not have permission to view this panel.
        </Alert>
      ) : (
        <Stack>
          {fresh && (
            <ShownOnce
              title="Copy the key now. It will not be shown again."
              text={fresh.key}
              onDone={() => setFresh(undefined)}
            />
          )}
          <ModelWarning />
          <AdminPanel usesOutbox={usesOutbox} keys={<ApiKeys fresh={fresh} setFresh={setFresh} />} />
        </Stack>
      )}
    </Drawer>
  );
}
