'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { ActionForm, type Fields } from '@/app/_parts/action-form';
import { EmailInput, typedEmail } from '@/app/_parts/credentials';
import { call } from '@/lib/client/call';
import { resendVerification } from '@/lib/contract/endpoints/auth';
import { takeAddress } from '../_parts/unverified-address';

const SENT = 'Verification email sent. Please check your inbox.';

async function resend(field: Fields): Promise<string> {
  await call(resendVerification, { body: { email: typedEmail(field) } });
  return SENT;
}

export function ResendForm(): ReactNode {
  const [known, setKnown] = useState<ReturnType<typeof takeAddress>>(null);

  useEffect(() => {
    const address = takeAddress();
    if (address) setKnown(address);
  }, []);

  return (
    <ActionForm
      key={known?.email}
      label="Send verification link"
      failure="Failed to resend verification"
      action={resend}
      initial={known?.isMailed ? { ok: true, text: SENT } : undefined}
    >
      <EmailInput defaultValue={known?.email} />
    </ActionForm>
  );
}
