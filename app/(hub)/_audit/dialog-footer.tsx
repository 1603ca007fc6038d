import { Button, Group, Stack } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Failure } from '../_parts/states';
import classes from './audit.module.css';

interface DialogFooterProps {
  error: string | null;
  /** Left out once there is nothing left to cancel. */
  onCancel?: () => void;
  /** Shown before the buttons. */
  status?: ReactNode;
  /** The primary button. */
  children: ReactNode;
}

/** Stays in view at the foot of a long dialog, with the error that its button caused. */
export function DialogFooter({ error, onCancel, status, children }: DialogFooterProps): ReactElement {
  return (
    <Stack gap="xs" className={classes.footer}>
      <Failure message={error} />
      <Group justify="flex-end" gap={8}>
        {status}
        {onCancel && (
          <Button variant="default" onClick={onCancel}>
            Cancel
          </Button>
        )}
        {children}
      </Group>
    </Stack>
  );
}
