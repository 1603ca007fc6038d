'use client';

import { Button, Code, Group, Skeleton, Stack, Text } from '@mantine/core';
import Image from 'next/image';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { call, errorText } from '@/lib/client/call';
import { type AppSecret, newSecondFactorSecret, setSecondFactor } from '@/lib/contract/endpoints/second-factor';
import { ActionForm, type Fields } from './action-form';
import { CodeInput, CurrentPasswordInput } from './credentials';
import { OutcomeAlert } from './outcome';
import { ShownOnce } from './shown-once';

const FAILURE = 'Failed to set up the second factor';
const QR_PIXELS = 196;

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }): ReactNode {
  return (
    <Stack gap="sm">
      <Text size="sm">If you lose your phone, each of these codes lets you log in once. Keep them away from it.</Text>
      <ShownOnce
        title="Save your recovery codes now. They will not be shown again."
        text={codes.join('\n')}
        onDone={onDone}
      />
    </Stack>
  );
}

function AppKey({ secret, qr_code }: AppSecret): ReactNode {
  return (
    <Stack gap={4} align="center">
      <Image src={qr_code} alt="QR code for your authenticator app" width={QR_PIXELS} height={QR_PIXELS} />
      <Code ta="center" aria-label="Key" role="note">
        {secret.replace(/.{4}(?!$)/g, '$& ')}
      </Code>
    </Stack>
  );
}

interface EnrolProps {
  /** The user has a second factor already, and must give one of its codes too. */
  replaces?: boolean;
  onEnrolled: (recoveryCodes: string[]) => void;
}

export function EnrolForm({ replaces, onEnrolled }: EnrolProps): ReactNode {
  const [made, setMade] = useState<AppSecret>();
  const [failure, setFailure] = useState<string>();
  const make = useCallback(() => {
    setFailure(undefined);
    call(newSecondFactorSecret, {}).then(setMade, (error: unknown) => setFailure(errorText(error, FAILURE)));
  }, []);
  useEffect(make, [make]);

  if (failure) {
    return (
      <Stack gap="sm">
        <OutcomeAlert ok={false} text={failure} />
        <Group>
          <Button onClick={make}>Try again</Button>
        </Group>
      </Stack>
    );
  }
  if (!made) return <Skeleton h={420} role="progressbar" aria-label="Loading" />;

  const enrol = async (field: Fields): Promise<undefined> => {
    const typed = { password: field('password'), code: field('code'), current_code: field('current_code') };
    onEnrolled((await call(setSecondFactor, { body: { ...typed, secret: made.secret } })).recovery_codes);
  };
  return (
    <ActionForm label={replaces ? 'Use this app' : 'Turn on'} failure={FAILURE} action={enrol}>
      <Text size="sm">
        Scan this with an authenticator app, or type the key into it. Then enter the code that it shows.
      </Text>
      <AppKey {...made} />
      <CodeInput label={replaces ? 'Code from the new app' : 'Code from the app'} inputMode="numeric" />
      {replaces && <CodeInput label="Code from the old app, or a recovery code" name="current_code" />}
      <CurrentPasswordInput />
    </ActionForm>
  );
}
