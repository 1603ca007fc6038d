'use client';

import type { ReactNode } from 'react';
import { ActionForm, type Fields, InputError } from '@/app/_parts/action-form';
import { chosenPassword, NewPasswordInputs } from '@/app/_parts/credentials';
import { call } from '@/lib/client/call';
import { resetPassword } from '@/lib/contract/endpoints/auth';
import { useDelayedRedirect } from '../_parts/use-delayed-redirect';

const NO_TOKEN = { ok: false, text: 'Invalid or missing reset token. Please request a new password reset.' };

export function ResetForm({ token }: { token?: string }): ReactNode {
  const goToLogin = useDelayedRedirect('/login', 2000);

  async function reset(field: Fields): Promise<string> {
    const password = chosenPassword(field);
    if (!token) throw new InputError('Invalid reset token');
    await call(resetPassword, { body: { token, new_password: password } });
    goToLogin();
    return 'Your password has been reset. Redirecting to login…';
  }

  return (
    <ActionForm
      label="Reset Password"
      failure="Failed to reset password"
      action={reset}
      afterwards="lock"
      initial={token ? undefined : NO_TOKEN}
    >
      <NewPasswordInputs label="New password" />
    </ActionForm>
  );
}
