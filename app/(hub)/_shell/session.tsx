'use client';

import { Center, Loader } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useRouter } from 'next/navigation';
import { createContext, type ReactNode, use, useEffect, useMemo, useState } from 'react';
import { LoggingOut, useIsLoggingOut } from '@/app/_parts/logging-out';
import { endSession, leave, noteSessionEnd, storedUser, thisPage } from '@/app/_parts/stored-session';
import { setUpAddress } from '@/lib/accounts/return-address';
import { call, SESSION_OVER, TOKEN_KEY } from '@/lib/client/call';
import { type CurrentUser, me } from '@/lib/contract/endpoints/auth';
import { useFocusKeeper } from './use-focus-keeper';

interface Session {
  user: CurrentUser;
  reloadUser: () => void;
}

const SessionContext = createContext<Session | null>(null);

function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('A session needs a SessionGuard above it.');
  return session;
}

/** The signed-in user, on any page inside the hub. */
export const useUser = (): CurrentUser => useSession().user;

/** Returns the function to call after a change to the signed-in user. */
export const useReloadUser = (): (() => void) => useSession().reloadUser;

function SignedIn({ renderedFor, children }: { renderedFor: string; children: ReactNode }): ReactNode {
  const router = useRouter();
  const [user, setUser] = useState<CurrentUser | null>(null);
  const session = useMemo(() => user && { user, reloadUser: () => void call(me, {}).then(setUser, () => {}) }, [user]);
  useFocusKeeper();

  useEffect(() => {
    let isShown = true;
    void storedUser().then((stored) => {
      if (!isShown) return;
      if (!stored) return leave();
      setUser(stored);
      if (stored.id !== renderedFor) router.refresh();
    });
    return () => {
      isShown = false;
    };
  }, [renderedFor, router]);

  useEffect(() => {
    if (user?.second_factor_required && !user.has_second_factor) location.replace(setUpAddress(thisPage()));
  }, [user]);

  // Until the user is loaded, a refusal is left to `storedUser`, which tries once more.
  useWindowEvent(SESSION_OVER, () => {
    if (user) endSession();
  });
  // Another tab has logged out or changed user.
  useWindowEvent('storage', ({ key, newValue }) => {
    if (key !== TOKEN_KEY && key !== null) return;
    if (!newValue) noteSessionEnd();
    location.reload();
  });
  // While the tab was in the background, the session may have ended or the role changed.
  useWindowEvent('focus', () => session?.reloadUser());

  if (user?.id !== renderedFor) {
    return (
      <Center h="100dvh">
        <Loader role="progressbar" aria-label="Loading" />
      </Center>
    );
  }
  return <SessionContext value={session}>{children}</SessionContext>;
}

/** The server rendered the page for the cookie's user. It is shown once the stored token proves to be that user's. */
export function SessionGuard(props: { renderedFor: string; children: ReactNode }): ReactNode {
  if (!useIsLoggingOut()) return <SignedIn {...props} />;
  return (
    <Center component="main" h="100dvh">
      <LoggingOut />
    </Center>
  );
}
