import { sql } from 'drizzle-orm';
import { RateLimiterPostgres } from 'rate-limiter-flexible';
import { database, selectRows } from '@/db/database';

/** The library expects a `pg` client. This one runs its statements on either engine. */
const storeClient = {
  async query({ text, values }: { text: string; values: unknown[] }): Promise<{ rows: unknown[] }> {
    const parts = text.split(/\$(\d+)/).map((part, i) => (i % 2 ? sql.param(values[Number(part) - 1]) : sql.raw(part)));
    return { rows: await selectRows(await database(), sql.join(parts)) };
  },
};

/** Counts in the database, so that a limit holds across servers and restarts. */
export const limiter = (points: number, minutes: number): RateLimiterPostgres =>
  new RateLimiterPostgres({
    storeClient,
    storeType: 'pool',
    tableName: 'rate_limits',
    tableCreated: true,
    clearExpiredByTimeout: false,
    points,
    duration: minutes * 60,
  });
