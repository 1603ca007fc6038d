import { loginAddress } from '@/lib/accounts/return-address';
import { CallError, call, TOKEN_KEY } from '@/lib/client/call';
import { type CurrentUser, dropCookie, me } from '@/lib/contract/endpoints/auth';

const RETRY_AFTER_MS = 200;
const PAUSED_KEY = 'resume-paused-at';
const PAUSE_MS = 10_000;
const ENDED_KEY = 'session-ended';

export const isSessionOver = (error: unknown): boolean => error instanceof CallError && error.status === 401;

/** For the login page, which then says why it is shown. */
export const noteSessionEnd = (): void => sessionStorage.setItem(ENDED_KEY, 'yes');

export function takeSessionEnd(): boolean {
  const hasEnded = sessionStorage.getItem(ENDED_KEY) !== null;
  sessionStorage.removeItem(ENDED_KEY);
  return hasEnded;
}

function dropToken(): void {
  localStorage.removeItem(TOKEN_KEY);
  noteSessionEnd();
}

/** The user whose token is stored, or null. A failed fetch is tried once more. The answer also renews the cookie. */
export async function storedUser(): Promise<CurrentUser | null> {
  const token = localStorage.getItem(TOKEN_KEY);
  if (!token) return null;
  try {
    return await call(me, {}).catch(async () => {
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
      return call(me, {});
    });
  } catch (error) {
    if (isSessionOver(error) && localStorage.getItem(TOKEN_KEY) === token) dropToken();
    return null;
  }
}

/** The login page resumes a stored session by itself. A pause keeps it and the guard from redirecting in a circle. */
export const pauseResuming = (): void => sessionStorage.setItem(PAUSED_KEY, String(Date.now()));

export const mayResume = (): boolean => Date.now() - Number(sessionStorage.getItem(PAUSED_KEY)) > PAUSE_MS;

export const thisPage = (): string => location.pathname + location.search;

/** Loads the login page afresh, so that nothing of this firm's data stays in the browser's memory. */
export async function leave(address = loginAddress(thisPage())): Promise<void> {
  if (localStorage.getItem(TOKEN_KEY)) pauseResuming();
  else await call(dropCookie, {}).catch(() => undefined);
  location.replace(address);
}

let hasEnded = false;

/** For a session that the server has refused, as it may in several calls at once. Login returns to `page`. */
export function endSession(page = thisPage()): void {
  if (hasEnded) return;
  hasEnded = true;
  dropToken();
  void leave(loginAddress(page));
}
