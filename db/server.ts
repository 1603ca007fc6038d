import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import { isLoopback } from '@/lib/runtime/loopback';
import { isServerless, SERVERLESS_IDLE_SECONDS } from '@/lib/runtime/serverless';
import type { Connection } from './database';

/** postgres.js uses no TLS unless told to. Another machine gets verified TLS, unless the URL or PGSSLMODE has a say. */
export function tlsDefault(url: string): { ssl?: 'verify-full' } {
  if (/[?&]ssl(mode)?=[^&]/.test(url) || process.env.PGSSLMODE) return {};
  // The driver's own reading of the URL, which may name several hosts or a socket's folder. This connects to nothing.
  const { host: hosts } = postgres(url).options;
  return hosts.every((host) => host.startsWith('/') || isLoopback(host)) ? {} : { ssl: 'verify-full' };
}

export function openServer(url: string): Connection {
  // PgBouncer's transaction mode has no prepared statements, and loses the answers to pipelined queries when it is busy.
  const forPoolers = { prepare: false, max_pipeline: 1 };
  const timeouts = { connect_timeout: 5, idle_timeout: isServerless() ? SERVERLESS_IDLE_SECONDS : 60 };
  const client = postgres(url, { ...forPoolers, ...timeouts, ...tlsDefault(url), onnotice: () => {} });
  return { db: drizzle(client), ping: async () => client`select 1`, close: () => client.end({ timeout: 5 }) };
}
