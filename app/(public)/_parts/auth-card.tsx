import { Anchor, Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { OutboxNote } from '@/app/_parts/outbox-note';
import { settings } from '@/lib/runtime/settings';

interface Props {
  title: string;
  lead?: string;
  /** The links under the form, from label to address. */
  links: Record<string, string>;
  sendsMail?: boolean;
  children: ReactNode;
}

export function AuthCard({ title, lead, links, sendsMail, children }: Props): ReactNode {
  return (
    <Paper withBorder shadow="xs" radius="md" w="100%" maw={440} p={{ base: 'lg', sm: 'xl' }}>
      <Stack>
        <div>
          <Title order={1}>{title}</Title>
          {lead && (
            <Text size="sm" c="dimmed" mt={4}>
              {lead}
            </Text>
          )}
        </div>
        {children}
        {sendsMail && !settings().mail && <OutboxNote />}
        <Group justify="center" gap="xs" style={{ columnGap: 'var(--mantine-spacing-lg)' }}>
          {Object.entries(links).map(([label, href]) => (
            <Anchor key={href} href={href} size="sm">
              {label}
            </Anchor>
          ))}
        </Group>
      </Stack>
    </Paper>
  );
}
