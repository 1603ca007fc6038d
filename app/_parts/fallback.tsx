import { Button, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { HOME } from '@/lib/accounts/return-address';
import { Logo } from './logo';

/** Shown in place of a page that is missing or has failed. */
export function Fallback({ cause, children }: { cause: string; children?: ReactNode }): ReactNode {
  return (
    <Stack component="main" align="center" justify="center" mih="80dvh" p="md" ta="center">
      <Logo size={40} />
      <Title order={1}>Unexpected Application Error!</Title>
      <Text c="dimmed" maw={440}>
        {cause}
      </Text>
      <Group justify="center">
        {children}
        <Button component="a" href={HOME} variant="default">
          Back to the Data Hub
        </Button>
      </Group>
    </Stack>
  );
}
