'use client';

import { Alert, Button, EmptyState, Group, Loader, Text } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import type { SWRResponse } from 'swr';
import { errorText } from '@/lib/client/call';
import classes from './parts.module.css';

function Loading({ label = 'Loading…' }: { label?: string }): ReactElement {
  return (
    <Group role="status" justify="center" gap="xs" py="xl">
      <Loader size="xs" />
      <Text size="sm" c="dimmed">
        {label}
      </Text>
    </Group>
  );
}

/** Shows nothing without a message, so that an action's error can be passed as it is. */
export function Failure({ message, onRetry }: { message: string | null; onRetry?: () => void }): ReactNode {
  if (!message) return null;
  return (
    <Alert color="red" p="xs" icon={<IconAlertCircle size={18} aria-hidden />}>
      <Group justify="space-between" gap="xs">
        <Text size="sm">{message}</Text>
        {onRetry && (
          <Button size="compact-sm" variant="default" onClick={onRetry}>
            Try again
          </Button>
        )}
      </Group>
    </Alert>
  );
}

interface EmptyProps {
  title: string;
  description?: string;
  icon?: ReactNode;
  /** Buttons for the next step. */
  children?: ReactNode;
}

export function Empty({ children, ...texts }: EmptyProps): ReactElement {
  return (
    <EmptyState size="sm" py="lg" px="md" className={classes.empty} styles={{ title: { fontSize: 14 } }} {...texts}>
      {children && <EmptyState.Actions>{children}</EmptyState.Actions>}
    </EmptyState>
  );
}

interface AnsweredProps<Answer> {
  answer: Pick<SWRResponse<Answer>, 'data' | 'error' | 'mutate'>;
  /** What to say if the call fails and the server gives no cause. */
  failure: string;
  children: (data: Answer) => ReactNode;
}

/** The loading and error states of a `useAnswer`. A failure hides older data, which could pass for current. */
export function Answered<Answer>({ answer, failure, children }: AnsweredProps<Answer>): ReactNode {
  if (answer.error) return <Failure message={errorText(answer.error, failure)} onRetry={() => answer.mutate()} />;
  return answer.data === undefined ? <Loading /> : children(answer.data);
}
