import { Stack, Switch, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { call } from '@/lib/client/call';
import { requireSecondFactor } from '@/lib/contract/endpoints/second-factor';
import { useReloadUser, useUser } from '../_shell/session';
import { useRowAction } from './use-row-action';

const QUESTION = {
  question: 'Require a second factor? Colleagues without one can do nothing else until they have set it up.',
  label: 'Require it',
};

export function SecondFactorRule(): ReactNode {
  const { second_factor_required: isRequired } = useUser();
  const reloadUser = useReloadUser();
  const { start, busy, notice } = useRowAction('Failed to change the setting');

  async function make(): Promise<string> {
    const { message } = await call(requireSecondFactor, { body: { required: !isRequired } });
    reloadUser();
    return message;
  }

  return (
    <Stack gap="xs">
      <Title order={4} size="h3">
        Second factor
      </Title>
      <Switch
        label="Require a second factor"
        description="Everyone then logs in with a code from an authenticator app as well. API keys are not affected."
        checked={isRequired}
        disabled={busy}
        onChange={() => start({ make, confirm: isRequired ? undefined : QUESTION })}
      />
      {notice}
    </Stack>
  );
}
