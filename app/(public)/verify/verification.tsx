'use client';

import { Group, Loader, PasswordInput, Text } from '@mantine/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { ActionForm } from '@/app/_parts/action-form';
import { OutcomeAlert } from '@/app/_parts/outcome';
import { CallError, call, errorText } from '@/lib/client/call';
import { verifyEmail } from '@/lib/contract/endpoints/auth';
import { useDelayedRedirect } from '../_parts/use-delayed-redirect';
import { ResendForm } from './resend-form';

const INVALID = 'Invalid or expired link';

type State = { step: 'loading' | 'verified' } | { step: 'contested' | 'failed'; text: string };

export function Verification({ token }: { token: string }): ReactNode {
  const [state, setState] = useState<State>({ step: 'loading' });
  const goToLogin = useDelayedRedirect('/login', 1500);
  const isSent = useRef(false);

  async function verify(password?: string): Promise<undefined> {
    await call(verifyEmail, { body: { token, password, ask_if_contested: true } });
    setState({ step: 'verified' });
    goToLogin();
  }

  useEffect(() => {
    // The link works only once.
    if (isSent.current) return;
    isSent.current = true;
    verify().catch((error: unknown) => {
      const isContested = error instanceof CallError && error.status === 409;
      setState({ step: isContested ? 'contested' : 'failed', text: errorText(error, INVALID) });
    });
  });

  switch (state.step) {
    case 'loading':
      return (
        <Group gap="sm" role="status">
          <Loader size="sm" />
          <Text size="sm">Checking your link…</Text>
        </Group>
      );
    case 'verified':
      return <OutcomeAlert ok text="Email verified successfully. Redirecting to login…" />;
    case 'contested':
      return (
        <ActionForm label="Verify" failure={INVALID} action={(field) => verify(field('password'))}>
          <Text size="sm">{state.text}</Text>
          <PasswordInput label="Password" name="password" autoComplete="current-password" autoFocus />
        </ActionForm>
      );
    case 'failed':
      return (
        <>
          <OutcomeAlert ok={false} text={state.text} />
          <ResendForm />
        </>
      );
  }
}
