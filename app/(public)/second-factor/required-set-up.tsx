'use client';

import { Button } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { LoggingOut, signOut, useIsLoggingOut } from '@/app/_parts/logging-out';
import { EnrolForm, RecoveryCodes } from '@/app/_parts/second-factor';
import { endSession } from '@/app/_parts/stored-session';
import { SESSION_OVER } from '@/lib/client/call';

export function RequiredSetUp({ next }: { next: string }): ReactNode {
  const [codes, setCodes] = useState<string[]>();
  const isLoggingOut = useIsLoggingOut();
  useWindowEvent(SESSION_OVER, () => {
    if (!isLoggingOut) endSession(next);
  });

  if (isLoggingOut) return <LoggingOut />;
  if (codes) return <RecoveryCodes codes={codes} onDone={() => location.replace(next)} />;
  return (
    <>
      <EnrolForm onEnrolled={setCodes} />
      <Button variant="subtle" onClick={signOut}>
        Logout
      </Button>
    </>
  );
}
