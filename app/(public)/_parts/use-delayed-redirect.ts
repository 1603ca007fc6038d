import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';

/** Returns the function that starts the countdown. Leaving the page cancels it. */
export function useDelayedRedirect(address: string, delayMs: number): () => void {
  const router = useRouter();
  const [isStarted, setStarted] = useState(false);
  useEffect(() => {
    if (!isStarted) return;
    const timer = setTimeout(() => router.push(address), delayMs);
    return () => clearTimeout(timer);
  }, [isStarted, router, address, delayMs]);
  return () => setStarted(true);
}
