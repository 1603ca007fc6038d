import { useEffect } from 'react';
import type { DeliverySummary } from '@/lib/contract/schemas/delivery';

const EVERY_MS = 1500;

/** Loads a view again until none of its deliveries is being sent. */
export function useWhileSending(shown: DeliverySummary[], reload: () => unknown): void {
  const isSending = shown.some(({ status }) => status === 'sending');
  useEffect(() => {
    const timer = isSending ? setInterval(() => reload(), EVERY_MS) : undefined;
    return () => clearInterval(timer);
  }, [isSending, reload]);
}
