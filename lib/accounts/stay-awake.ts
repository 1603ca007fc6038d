import { setTimeout as sleep } from 'node:timers/promises';
import { after } from 'next/server';
import { isServerless, SERVERLESS_IDLE_SECONDS } from '@/lib/runtime/serverless';

/**
 * A suspended function runs no timers, so its idle database connections would stay open until the database runs out.
 * This keeps it awake after the answer, and any `work` that outlasts it, until they have closed.
 * Vercel's `attachDatabasePool` cannot take postgres.js.
 */
export function stayAwakeUntilIdle(work?: Promise<unknown>): void {
  if (isServerless()) after(() => Promise.allSettled([work]).then(() => sleep((SERVERLESS_IDLE_SECONDS + 1) * 1000)));
}
