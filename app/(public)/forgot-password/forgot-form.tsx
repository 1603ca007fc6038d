'use client';

import type { ReactNode } from 'react';
import { ActionForm, type Fields } from '@/app/_parts/action-form';
import { EmailInput, typedEmail } from '@/app/_parts/credentials';
import { call } from '@/lib/client/call';
import { forgotPassword } from '@/lib/contract/endpoints/auth';

async function askForLink(field: Fields): Promise<string> {
  return (await call(forgotPassword, { body: { email: typedEmail(field) } })).message;
}

export function ForgotForm(): ReactNode {
  return (
    <ActionForm label="Send Reset Link" failure="Failed to send reset email" action={askForLink}>
      <EmailInput autoFocus />
    </ActionForm>
  );
}
