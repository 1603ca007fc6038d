'use client';

import type { ReactNode } from 'react';
import { ActionForm, type Fields, InputError } from '@/app/_parts/action-form';
import { chosenPassword, NewPasswordInputs } from '@/app/_parts/credentials';
import { call } from '@/lib/client/call';
import { acceptInvitation } from '@/lib/contract/endpoints/firms';
import { useDelayedRedirect } from '../_parts/use-delayed-redirect';

const NO_TOKEN = { ok: false, text: 'Missing invitation token.' };

export function AcceptForm({ token }: { token?: string }): ReactNode {
  const goToLogin = useDelayedRedirect('/login', 800);

  async function accept(field: Fields): Promise<string> {
    if (!token) throw new InputError(NO_TOKEN.text);
    const password = chosenPassword(field, 'Passwords must match and be at least 8 characters.');
    await call(acceptInvitation, { body: { token, password } });
    goToLogin();
    return 'Your account is active. Redirecting to login…';
  }

  return (
    <ActionForm
      label="Activate Account"
      failure="Failed to accept invitation"
      action={accept}
      afterwards="lock"
      initial={token ? undefined : NO_TOKEN}
    >
      <NewPasswordInputs label="Password" />
    </ActionForm>
  );
}
