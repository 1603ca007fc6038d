import { Code, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** Where mail goes when no mail service is connected. */
export function OutboxNote(): ReactNode {
  return (
    <Text size="xs" c="dimmed">
      No mail service is connected. Each message is printed in the terminal where Data Hub runs, and saved in{' '}
      <Code>DATA_DIR/outbox</Code> (by default <Code>.data/outbox</Code>).
    </Text>
  );
}
