import { and, asc, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import type PgBoss from 'pg-boss';
import { bossOn, JOB_QUEUE } from '@/db/boss';
import { type Database, selectRows } from '@/db/database';
import { jobs } from '@/db/schema/jobs';

// Only the first unfinished job of a line has a ticket in pg-boss, and gets a new one at the back for each turn.
// That keeps a firm's jobs in order, and makes firms take turns.

export type JobRow = typeof jobs.$inferSelect;
type InLine = Pick<JobRow, 'firmId' | 'line'>;

export const isUnfinished: SQL = inArray(jobs.status, ['queued', 'running']);
export const hasEnded = ({ status }: Pick<JobRow, 'status'>): boolean => status !== 'queued' && status !== 'running';
export const inLine = ({ firmId, line }: InLine): SQL | undefined => and(eq(jobs.firmId, firmId), eq(jobs.line, line));

/** The firm's role has no rights in pg-boss's tables, so the transaction leaves it for the length of `work`. */
export async function withBoss<T>(tx: Database, work: (boss: PgBoss) => Promise<T>): Promise<T> {
  const [before] = await selectRows<{ role: string }>(
    tx,
    sql`select current_setting('role') as role, set_config('role', 'none', true)`,
  );
  const result = await work(bossOn(tx));
  await tx.execute(sql`select set_config('role', ${before?.role}, true)`);
  return result;
}

/** Taken before a job joins or leaves its line, so that the next is never left without a ticket. */
export async function lockLine(tx: Database, { firmId, line }: InLine): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`${line} of ${firmId}`}, 0))`);
}

/** Gives the first job of a locked line its ticket, unless it has one. */
export async function advanceLine(tx: Database, line: InLine): Promise<void> {
  const [first] = await tx
    .select({ id: jobs.id, ticket: jobs.ticket, tries: jobs.tries, retrySeconds: jobs.retrySeconds })
    .from(jobs)
    .where(and(inLine(line), isUnfinished))
    .orderBy(asc(jobs.number))
    .limit(1);
  if (!first || first.ticket) return;
  // pg-boss allows one run more than the job's tries, in which the job is given up.
  const retries = { retryLimit: first.tries, retryDelay: first.retrySeconds, retryBackoff: first.retrySeconds > 0 };
  const ticket = await withBoss(tx, (boss) =>
    boss.send(JOB_QUEUE, { id: first.id }, { ...retries, retentionDays: 3650 }),
  );
  await tx.update(jobs).set({ ticket }).where(eq(jobs.id, first.id));
}

/** Ends a job's turn with this change to it, if it still meets `condition`. Says whether it did. */
export async function endTurn(
  tx: Database,
  job: Pick<JobRow, 'id' | 'firmId' | 'line'>,
  condition: SQL,
  change: Pick<JobRow, 'status'> & PgUpdateSetSource<typeof jobs>,
): Promise<boolean> {
  await lockLine(tx, job);
  const [before] = await tx
    .select({ status: jobs.status, ticket: jobs.ticket })
    .from(jobs)
    .where(and(eq(jobs.id, job.id), condition))
    .for('update');
  if (!before) return false;
  await tx
    .update(jobs)
    .set({ ...change, ticket: null, lease: null, progress: null, endedAt: hasEnded(change) ? sql`now()` : null })
    .where(eq(jobs.id, job.id));
  // A waiting ticket may be in the hands of a runner that waits for this row. That runner drops it.
  const { ticket, status } = before;
  if (ticket && status === 'running') await withBoss(tx, (boss) => boss.deleteJob(JOB_QUEUE, ticket));
  await advanceLine(tx, job);
  return true;
}
