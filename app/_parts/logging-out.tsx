import { Loader, Stack } from '@mantine/core';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { call, TOKEN_KEY } from '@/lib/client/call';
import { logout } from '@/lib/contract/endpoints/auth';
import { OutcomeAlert } from './outcome';
import { isSessionOver, leave } from './stored-session';

/** Stays until the server has ended the session, so that a tab opened later goes on logging out and shows nothing. */
const PENDING_KEY = 'logout-pending';
const STARTED = 'hub:logout';
const RETRY_MS = 3000;
const NOT_YET = 'You are not logged out yet, as the server cannot be reached. Keep this page open: it keeps trying.';

export function signOut(): void {
  localStorage.setItem(PENDING_KEY, 'yes');
  dispatchEvent(new Event(STARTED));
}

/** For a new login, to which an earlier logout does not apply. */
export const forgetLogout = (): void => localStorage.removeItem(PENDING_KEY);

function onStart(listener: () => void): () => void {
  addEventListener(STARTED, listener);
  return () => removeEventListener(STARTED, listener);
}

/** Once true it stays so, until the login page has replaced this one. */
let hasStarted = false;

function isPending(): boolean {
  hasStarted ||= localStorage.getItem(PENDING_KEY) !== null;
  return hasStarted;
}

export const useIsLoggingOut = (): boolean => useSyncExternalStore(onStart, isPending, () => false);

/** Stands in for the page while it ends the session on the server. Until then the token would still work. */
export function LoggingOut(): ReactNode {
  const [failures, setFailures] = useState(0);

  useEffect(() => {
    const attempt = async (): Promise<void> => {
      if (!(await call(logout, {}).then(() => true, isSessionOver))) return setFailures(failures + 1);
      localStorage.removeItem(TOKEN_KEY);
      forgetLogout();
      await leave('/login');
    };
    const timer = setTimeout(attempt, failures === 0 ? 0 : RETRY_MS);
    return () => clearTimeout(timer);
  }, [failures]);

  return (
    <Stack align="center" maw={440} p="md">
      <Loader role="progressbar" aria-label="Logging out" />
      {failures > 0 && <OutcomeAlert ok={false} text={NOT_YET} />}
    </Stack>
  );
}
