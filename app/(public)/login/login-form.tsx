'use client';

import { Alert } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { ActionForm, type Fields, InputError } from '@/app/_parts/action-form';
import { CodeInput, CurrentPasswordInput, EmailInput, typedEmail } from '@/app/_parts/credentials';
import { forgetLogout } from '@/app/_parts/logging-out';
import { mayResume, pauseResuming, storedUser, takeSessionEnd } from '@/app/_parts/stored-session';
import { returnAddress } from '@/lib/accounts/return-address';
import { call, errorText, TOKEN_KEY } from '@/lib/client/call';
import { CODE_NEEDED, login } from '@/lib/contract/endpoints/auth';
import { rememberAskedPage, takeAskedPage } from '../_parts/asked-page';
import { handOverAddress } from '../_parts/unverified-address';
import { useDelayedRedirect } from '../_parts/use-delayed-redirect';

function goOn(from: string | undefined): void {
  const asked = takeAskedPage();
  location.replace(returnAddress(from ?? asked));
}

/** A browser that has lost its cookie but still has a good token gets the cookie back, and goes on. */
async function resume(from: string): Promise<void> {
  if (!mayResume() || !(await storedUser())) return;
  pauseResuming();
  goOn(from);
}

export function LoginForm({ from }: { from?: string }): ReactNode {
  const goToVerify = useDelayedRedirect('/verify', 600);
  const [hasEnded, setEnded] = useState(false);
  const [needsCode, setNeedsCode] = useState(false);

  useEffect(() => {
    if (!from) return;
    rememberAskedPage(from);
    void resume(from).then(() => takeSessionEnd() && setEnded(true));
  }, [from]);

  async function logIn(field: Fields): Promise<undefined> {
    // The password goes as typed. The server also tries it trimmed.
    const body = { username: typedEmail(field), password: field('password'), code: field('code') || undefined };
    if (!body.password) throw new InputError('Password is required');
    setEnded(false);
    try {
      const { access_token: token } = await call(login, { body });
      forgetLogout();
      localStorage.setItem(TOKEN_KEY, token);
    } catch (error) {
      const text = errorText(error, '');
      if (text === CODE_NEEDED && !needsCode) {
        setNeedsCode(true);
        throw new InputError();
      }
      if (text.includes('verify')) {
        handOverAddress({ email: body.username, isMailed: false });
        goToVerify();
      }
      throw error;
    }
    goOn(from);
  }

  return (
    <ActionForm label="Login" failure="Login failed" action={logIn} afterwards="lock">
      {hasEnded && <Alert p="sm">Your session has ended. Please log in again.</Alert>}
      <EmailInput autoFocus />
      <CurrentPasswordInput />
      {needsCode && <CodeInput label="Code" description={CODE_NEEDED} autoFocus />}
    </ActionForm>
  );
}
