import { randomUUID } from 'node:crypto';
import { and, eq, lt, sql } from 'drizzle-orm';
import { bossOn } from '@/db/boss';
import { type Database, database, inFirm } from '@/db/database';
import { type JobActor, jobs } from '@/db/schema/jobs';
import { type ErrorStatus, HubError } from '@/lib/contract/error';
import { hasId } from '@/lib/store/sql';
import type { Chore, JobKind } from './kind';
import { advanceLine, endTurn, hasEnded, inLine, isUnfinished, type JobRow, lockLine } from './lines';
import { jobEvents, workOnJobs } from './local';

const MOST_IN_LINE = 200;
const POLL_MS = 500;
/** As long as a result can be fetched, and a key is remembered. */
const KEPT_FOR = sql`interval '7 days'`;

export interface NewJob<Input> {
  id?: string;
  input: Input;
  /** What users see it by, such as a file's name. */
  title: string;
  /** While the firm has a job of this kind with this key, that job is given instead of a new one. */
  key?: string;
}

/** Queues a job within the firm's transaction, so that it exists only if that commits. `workOnJobs` then starts it at once. */
export async function enqueue<Input>(
  tx: Database,
  { firmId, name, userId, isAdmin }: JobActor,
  kind: JobKind<Input>,
  { id = randomUUID(), ...job }: NewJob<Input>,
): Promise<JobRow> {
  const place = { firmId, line: kind.line ?? `${kind.name} ${job.key ?? id}` };
  await lockLine(tx, place);
  if (job.key !== undefined) {
    const [earlier] = await tx
      .select()
      .from(jobs)
      .where(and(eq(jobs.firmId, firmId), eq(jobs.kind, kind.name), eq(jobs.key, job.key)));
    if (earlier) return earlier;
  }
  if ((await tx.$count(jobs, and(inLine(place), isUnfinished))) >= MOST_IN_LINE) {
    throw new HubError(429, `${MOST_IN_LINE} jobs are waiting already. Try again when some have finished.`);
  }
  const { tries = 3, retrySeconds = 0 } = kind;
  const actor = { firmId, name, userId, isAdmin };
  const [row] = await tx
    .insert(jobs)
    .values({ ...job, ...place, id, kind: kind.name, actor, tries, retrySeconds })
    .returning();
  await advanceLine(tx, place);
  return row as JobRow;
}

export async function findJob(tx: Database, firmId: string, id: string): Promise<JobRow> {
  const [job] = await tx
    .select()
    .from(jobs)
    .where(and(eq(jobs.firmId, firmId), hasId(jobs.id, id)));
  if (!job) throw new HubError(404, 'There is no such job. Jobs are kept for seven days.');
  return job;
}

/** Nothing of the step under way is saved. Says whether the job was still unfinished. */
export const cancel = (tx: Database, job: JobRow): Promise<boolean> =>
  endTurn(tx, job, isUnfinished, { status: 'cancelled' });

export interface Waiting {
  /** Ends the waiting, and not the job. */
  signal?: AbortSignal;
  onProgress?(progress: unknown): void;
}

/** The job once it has ended, whichever process ran it. */
export async function untilEnded({ firmId, id }: JobRow, { signal, onProgress }: Waiting = {}): Promise<JobRow> {
  let [wake, isLocal] = [(): void => {}, false];
  const listen = (progress?: unknown): void => {
    isLocal = progress !== undefined;
    if (isLocal) onProgress?.(progress);
    else wake();
  };
  jobEvents.on(id, listen);
  try {
    for (;;) {
      signal?.throwIfAborted();
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
        setTimeout(resolve, POLL_MS);
      });
      if (!isLocal) void workOnJobs();
      const job = await inFirm(firmId, (tx) => findJob(tx, firmId, id));
      if (hasEnded(job)) return job;
      if (job.progress && !isLocal) onProgress?.(job.progress);
      await woken;
    }
  } finally {
    jobEvents.off(id, listen);
  }
}

/** An ended job's result. Throws why it has none. */
export function resultOf({ status, result, failure }: JobRow): unknown {
  if (status === 'done') return result;
  if (status === 'failed' && failure) throw new HubError(failure.status as ErrorStatus, failure.detail);
  throw new HubError(409, 'This was cancelled, and changed nothing.');
}

export const forgetOldJobs: Chore = {
  name: 'forget-old-jobs',
  async run() {
    const db = await database();
    await db.delete(jobs).where(lt(jobs.endedAt, sql`now() - ${KEPT_FOR}`));
    await bossOn(db).maintain();
  },
};
