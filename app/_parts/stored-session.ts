import { CallError, call, TOKEN_KEY } from '@/lib/client/call';
import { type CurrentUser, me } from '@/lib/contract/endpoints/auth';

const RETRY_AFTER_MS = 200;
const PAUSED_KEY = 'resume-paused-at';
const PAUSE_MS = 10_000;

const isSessionOver = (error: unknown): boolean => error instanceof CallError && error.status === 401;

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
    if (isSessionOver(error) && localStorage.getItem(TOKEN_KEY) === token) localStorage.removeItem(TOKEN_KEY);
    return null;
  }
}

/** The login page resumes a stored session by itself. A pause keeps it and the guard from redirecting in a circle. */
export const pauseResuming = (): void => sessionStorage.setItem(PAUSED_KEY, String(Date.now()));

export const mayResume = (): boolean => Date.now() - Number(sessionStorage.getItem(PAUSED_KEY)) > PAUSE_MS;
