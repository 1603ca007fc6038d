'use client';

import { Center, Loader } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useRouter } from 'next/navigation';
import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { pauseResuming, storedUser } from '@/app/_parts/stored-session';
import { loginAddress } from '@/lib/accounts/return-address';
import { call, SESSION_OVER, TOKEN_KEY } from '@/lib/client/call';
import { type CurrentUser, dropCookie, logout, me } from '@/lib/contract/endpoints/auth';

const UserContext = createContext<CurrentUser | null>(null);

/** The signed-in user, on any page inside the hub. */
export function useUser(): CurrentUser {
  const user = use(UserContext);
  if (!user) throw new Error('useUser needs a SessionGuard above it.');
  return user;
}

/** Loads the login page afresh, so that nothing of this firm's data stays in the browser's memory. */
async function leave(address = loginAddress(location.pathname + location.search)): Promise<void> {
  if (localStorage.getItem(TOKEN_KEY)) pauseResuming();
  else await call(dropCookie, {}).catch(() => undefined);
  location.replace(address);
}

/** Calls still under way get a 401 too. After a logout, that must not make login remember this page. */
let isLeaving = false;

/** The browser forgets the session even when the server cannot be reached. */
export async function signOut(): Promise<void> {
  isLeaving = true;
  await call(logout, {}).catch(() => undefined);
  localStorage.removeItem(TOKEN_KEY);
  await leave('/login');
}

function endSession(): void {
  if (isLeaving) return;
  isLeaving = true;
  localStorage.removeItem(TOKEN_KEY);
  void leave();
}

/** The server rendered the page for the cookie's user. It is shown once the stored token proves to be that user's. */
export function SessionGuard({ renderedFor, children }: { renderedFor: string; children: ReactNode }): ReactNode {
  const router = useRouter();
  const [user, setUser] = useState<CurrentUser | null>(null);

  useEffect(() => {
    void storedUser().then((stored) => {
      if (!stored) return leave();
      setUser(stored);
      if (stored.id !== renderedFor) router.refresh();
    });
  }, [renderedFor, router]);

  // Until the user is loaded, a refusal is left to `storedUser`, which tries once more.
  useWindowEvent(SESSION_OVER, () => {
    if (user) endSession();
  });
  // Another tab has logged out or changed user.
  useWindowEvent('storage', ({ key }) => {
    if (key === TOKEN_KEY || key === null) location.reload();
  });
  // While the tab was in the background, the session may have ended or the role changed.
  useWindowEvent('focus', () => {
    if (user) call(me, {}).then(setUser, () => undefined);
  });

  if (user?.id !== renderedFor) {
    return (
      <Center h="100dvh">
        <Loader role="progressbar" aria-label="Loading" />
      </Center>
    );
  }
  return <UserContext value={user}>{children}</UserContext>;
}
