import { Alert } from '@mantine/core';
import { IconAlertCircle, IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export interface Outcome {
  ok: boolean;
  text: string;
}

export function OutcomeAlert({ ok, text }: Outcome): ReactNode {
  const Icon = ok ? IconCircleCheck : IconAlertCircle;
  return (
    <Alert
      color={ok ? 'teal' : 'red'}
      icon={<Icon size={20} />}
      p="sm"
      styles={{ message: { overflowWrap: 'anywhere' } }}
    >
      {text}
    </Alert>
  );
}
