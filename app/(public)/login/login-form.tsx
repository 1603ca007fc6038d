'use client';

import { PasswordInput } from '@mantine/core';
import { type ReactNode, useEffect } from 'react';
import { ActionForm, type Fields, InputError } from '@/app/_parts/action-form';
import { EmailInput, typedEmail } from '@/app/_parts/credentials';
import { mayResume, pauseResuming, storedUser } from '@/app/_parts/stored-session';
import { returnAddress } from '@/lib/accounts/return-address';
import { call, errorText, TOKEN_KEY } from '@/lib/client/call';
import { login } from '@/lib/contract/endpoints/auth';
import { handOverAddress } from '../_parts/unverified-address';
import { useDelayedRedirect } from '../_parts/use-delayed-redirect';

/** A browser that has lost its cookie but still has a good token gets the cookie back, and goes on. */
async function resume(from: string): Promise<void> {
  if (!mayResume() || !(await storedUser())) return;
  pauseResuming();
  location.replace(returnAddress(from));
}

export function LoginForm({ from }: { from?: string }): ReactNode {
  const goToVerify = useDelayedRedirect('/verify', 600);

  useEffect(() => {
    if (from) void resume(from);
  }, [from]);

  async function logIn(field: Fields): Promise<undefined> {
    // The password goes as typed. The server also tries it trimmed.
    const body = { username: typedEmail(field), password: field('password') };
    if (!body.password) throw new InputError('Password is required');
    try {
      localStorage.setItem(TOKEN_KEY, (await call(login, { body })).access_token);
    } catch (error) {
      if (errorText(error, '').includes('verify')) {
        handOverAddress({ email: body.username, isMailed: false });
        goToVerify();
      }
      throw error;
    }
    location.replace(returnAddress(from));
  }

  return (
    <ActionForm label="Login" failure="Login failed" action={logIn} afterwards="lock">
      <EmailInput autoFocus />
      <PasswordInput label="Password" name="password" autoComplete="current-password" required withAsterisk={false} />
    </ActionForm>
  );
}
