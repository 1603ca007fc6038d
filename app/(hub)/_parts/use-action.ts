import { useState } from 'react';
import { CallError, errorText } from '@/lib/client/call';
import { refreshAnswers } from '@/lib/client/use-answer';

export interface Action {
  /** The name of the running action, so that its button can show a spinner. */
  running: string | null;
  busy: boolean;
  error: string | null;
  /** Resolves to whether the work succeeded. */
  run: (work: () => Promise<unknown>, name?: string) => Promise<boolean>;
}

/** The busy and error state of what a button does. `failure` is shown when the server gives no cause. */
export function useAction(failure: string): Action {
  const [running, setRunning] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);

  async function run(work: () => Promise<unknown>, name = ''): Promise<boolean> {
    setRunning(name);
    setError(null);
    try {
      await work();
      return true;
    } catch (cause) {
      setError(errorText(cause, failure));
      return false;
    } finally {
      setRunning(null);
    }
  }

  return { running, busy: running !== null, error, run };
}

export const isClash = (cause: unknown): boolean => cause instanceof CallError && cause.status === 409;

/** For a save's `catch`. After a clash the screen shows the other value, so that saving again is a choice against it. */
export async function showClash(cause: unknown): Promise<never> {
  if (isClash(cause)) await refreshAnswers();
  throw cause;
}

/** An action that changes the firm's data, after which every view on screen is loaded again. */
export function useChange(failure: string): Action {
  const action = useAction(failure);
  return { ...action, run: (work, name) => action.run(() => work().then(refreshAnswers), name) };
}
