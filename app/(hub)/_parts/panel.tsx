import { Group, Paper, Text, Title } from '@mantine/core';
import { type ReactElement, type ReactNode, useId } from 'react';
import classes from './parts.module.css';

interface PanelProps {
  title: string;
  /** The heading's level. */
  order?: 2 | 3;
  icon?: ReactNode;
  /** A few words beside the title, such as a count. */
  note?: ReactNode;
  actions?: ReactNode;
  /** For tables and lists, which run from edge to edge. */
  flush?: boolean;
  children: ReactNode;
}

export function Panel({ title, order = 2, icon, note, actions, flush, children }: PanelProps): ReactElement {
  const id = useId();
  return (
    <Paper component="section" aria-labelledby={id} withBorder radius="md" className={classes.panel}>
      <Group justify="space-between" gap="xs" className={classes.panelHead}>
        <Group gap={8}>
          {icon}
          <Title id={id} order={order} fz={15} fw={600}>
            {title}
          </Title>
          {note && (
            <Text span size="sm" c="dimmed">
              {note}
            </Text>
          )}
        </Group>
        {actions && <Group gap={8}>{actions}</Group>}
      </Group>
      <div className={flush ? undefined : classes.panelBody}>{children}</div>
    </Paper>
  );
}
