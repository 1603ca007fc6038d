'use client';

import { Button, Group, Loader, Text } from '@mantine/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { ActionForm } from '@/app/_parts/action-form';
import { CurrentPasswordInput } from '@/app/_parts/credentials';
import { OutcomeAlert } from '@/app/_parts/outcome';
import { CallError, call, errorText } from '@/lib/client/call';
import { verifyEmail } from '@/lib/contract/endpoints/auth';
import { useDelayedRedirect } from '../_parts/use-delayed-redirect';
import { ResendForm } from './resend-form';

const FAILURE = 'Your link could not be checked. Please try again.';

/** What follows from each refusal. Any other failure says nothing about the link. */
const STEPS: Record<number, 'dead' | 'elsewhere'> = { 400: 'dead', 409: 'elsewhere' };

type State = { step: 'loading' | 'verified' } | { step: 'elsewhere' | 'dead' | 'failed'; text: string };

export function Verification({ token }: { token: string }): ReactNode {
  const [state, setState] = useState<State>({ step: 'loading' });
  const goToLogin = useDelayedRedirect('/login', 1500);
  const isSent = useRef(false);

  async function verify(password?: string): Promise<undefined> {
    await call(verifyEmail, { body: { token, password, ask_if_elsewhere: true } });
    setState({ step: 'verified' });
    goToLogin();
  }

  function openLink(): void {
    setState({ step: 'loading' });
    verify().catch((error: unknown) => {
      const step = error instanceof CallError ? STEPS[error.status] : undefined;
      setState({ step: step ?? 'failed', text: errorText(error, FAILURE) });
    });
  }

  useEffect(() => {
    // The link works only once.
    if (!isSent.current) openLink();
    isSent.current = true;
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
    case 'elsewhere':
      return (
        <ActionForm label="Verify" failure={FAILURE} action={(field) => verify(field('password'))}>
          <Text size="sm">{state.text}</Text>
          <CurrentPasswordInput autoFocus />
        </ActionForm>
      );
    case 'dead':
    case 'failed':
      return (
        <>
          <OutcomeAlert ok={false} text={state.text} />
          {state.step === 'dead' ? <ResendForm /> : <Button onClick={openLink}>Try again</Button>}
        </>
      );
  }
}
