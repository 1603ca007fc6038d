import { Group, Text, Title } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';

interface PageHeadProps {
  title: string;
  description: ReactNode;
  /** The page's buttons. */
  children?: ReactNode;
}

export function PageHead({ title, description, children }: PageHeadProps): ReactElement {
  return (
    <Group justify="space-between" align="flex-end" gap="xs">
      <div style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
        <Title order={1}>{title}</Title>
        <Text component="div" size="sm" c="dimmed">
          {description}
        </Text>
      </div>
      {children && <Group gap={8}>{children}</Group>}
    </Group>
  );
}
