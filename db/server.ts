import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import type { Connection } from './database';

export function openServer(url: string): Connection {
  // PgBouncer's transaction mode has no prepared statements, and loses the answers to pipelined queries when it is busy.
  const forPoolers = { prepare: false, max_pipeline: 1 };
  const client = postgres(url, { ...forPoolers, connect_timeout: 5, idle_timeout: 60, onnotice: () => {} });
  return { db: drizzle(client), close: () => client.end({ timeout: 5 }) };
}
