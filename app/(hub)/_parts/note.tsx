import { Button, Group, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { Severity } from '@/lib/record/finding';
import { SEVERITY_LOOKS } from './chips';

interface NoteProps {
  severity: Severity;
  /** A `NoteButton` that follows the text. */
  action?: ReactNode;
  children: ReactNode;
}

export function Note({ severity, action, children }: NoteProps): ReactElement {
  const { Icon, color, label } = SEVERITY_LOOKS[severity];
  return (
    <Group gap={8} wrap="nowrap" align="flex-start">
      <Icon
        size={16}
        role="img"
        aria-label={label}
        color={`var(--mantine-color-${color}-text)`}
        style={{ flex: 'none', marginTop: 2 }}
      />
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {children} {action}
      </Text>
    </Group>
  );
}

export function NoteButton(props: { loading?: boolean; onClick: () => void; children: string }): ReactElement {
  return <Button variant="default" size="compact-xs" ml={4} {...props} />;
}
