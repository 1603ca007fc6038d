import { useEffect } from 'react';
import useSWR, { mutate, type SWRResponse, unstable_serialize } from 'swr';
import type { AnswerOf, Endpoint } from '@/lib/contract/endpoint';
import { type CallError, call, type Input } from './call';

/** The keys of the answers on screen, once for each view that shows one. */
const shown: string[] = [];

/** An endpoint's answer, kept fresh. A null input waits; `first` is the answer that a server component loaded. */
export function useAnswer<E extends Endpoint>(
  endpoint: E,
  input: Input<E> | null,
  first?: AnswerOf<E>,
): SWRResponse<AnswerOf<E>, CallError> {
  const key = input === null ? null : [endpoint.method, endpoint.path, input];
  const id = unstable_serialize(key);
  useEffect(() => {
    shown.push(id);
    return () => void shown.splice(shown.indexOf(id), 1);
  }, [id]);

  return useSWR<AnswerOf<E>, CallError>(key, () => call(endpoint, input as Input<E>), {
    fallbackData: first,
    keepPreviousData: true,
    revalidateOnFocus: false,
    shouldRetryOnError: false,
  });
}

const isOffScreen = (key: unknown): boolean => Array.isArray(key) && !shown.includes(unstable_serialize(key));

/**
 * Loads everything on screen again, as any change to a firm's data can alter any view of it.
 * The other answers are forgotten, or a view that is opened again would first show its old figures.
 */
export async function refreshAnswers(): Promise<void> {
  await Promise.all([mutate(isOffScreen, undefined), mutate((key) => !isOffScreen(key))]);
}
