import { randomUUID } from 'node:crypto';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { bossOn, JOB_QUEUE } from '@/db/boss';
import { type Database, database } from '@/db/database';
import { type JobActor, jobs } from '@/db/schema/jobs';
import { HubError } from '@/lib/contract/error';
import { Refusal } from '@/lib/read/refusal';
import { log } from '@/lib/runtime/log';
import { CUT_OFF, type Failure, failureOf } from './failure';
import type { JobKind, RunningJob } from './kind';
import { endTurn, type JobRow } from './lines';
import { jobEvents } from './local';

const HEARTBEAT_MS = 1000;
/** Short steps share a turn of about this length. */
const TURN_MS = 1000;

const NEXT_STEP = sql`${jobs.step} + 1`;

const transaction = async <T>(work: (tx: Database) => Promise<T>): Promise<T> => (await database()).transaction(work);

const isLeased = ({ id, lease }: Pick<JobRow, 'id' | 'lease'>): SQL =>
  sql`${jobs.id} = ${id} and ${jobs.lease} = ${lease}`;

/** Hands the ticket back to pg-boss, which counts the try and decides when the next is due. */
export function tryAgain(job: Pick<JobRow, 'id' | 'lease'>, failure: Failure): Promise<void> {
  return transaction(async (tx) => {
    // Waits for the run's last write to its draft.
    await tx.select({ id: jobs.id }).from(jobs).where(isLeased(job)).for('update');
    const [row] = await tx
      .update(jobs)
      .set({ status: 'queued', lease: null, progress: null, failure })
      .where(isLeased(job))
      .returning({ ticket: jobs.ticket });
    if (!row?.ticket) return;
    const boss = bossOn(tx);
    await boss.fail(JOB_QUEUE, row.ticket);
    // If even the run that was to give the job up was cut off, its line must still move on.
    await boss.retry(JOB_QUEUE, row.ticket);
  });
}

/** One run of a job, under a lease that its heartbeat keeps. */
export class JobRun implements RunningJob<unknown> {
  readonly id: string;
  readonly actor: JobActor;
  readonly input: unknown;
  readonly step: number;
  private readonly aborter = new AbortController();
  readonly signal = this.aborter.signal;
  private progress: unknown = null;
  private isBeating = false;
  private readonly begunAt = performance.now();

  private constructor(
    private readonly row: JobRow,
    private readonly earlierTries: number,
  ) {
    ({ id: this.id, actor: this.actor, input: this.input, step: this.step } = row);
  }

  /** Takes the job that has waited longest, if any is due. */
  static take(): Promise<JobRun | undefined> {
    return transaction(async (tx) => {
      const boss = bossOn(tx);
      for (;;) {
        const [ticket] = await boss.fetch<{ id: string }>(JOB_QUEUE, { includeMetadata: true });
        if (!ticket) return undefined;
        const [row] = await tx
          .update(jobs)
          .set({ status: 'running', lease: randomUUID(), aliveAt: sql`now()` })
          .where(and(eq(jobs.id, ticket.data.id), eq(jobs.ticket, ticket.id)))
          .returning();
        if (row) return new JobRun(row, ticket.retryCount);
        await boss.deleteJob(JOB_QUEUE, ticket.id); // The job was cancelled, or its firm erased.
      }
    });
  }

  get lease(): string {
    return this.row.lease as string;
  }

  readonly report = (progress: unknown): void => {
    this.progress = progress;
    jobEvents.emit(this.id, progress);
  };

  readonly finish = (tx: Database, result: unknown = null): Promise<void> =>
    this.commit(tx, { status: 'done', result, failure: null });

  readonly nextStep = (tx: Database): Promise<void> =>
    this.commit(tx, { status: 'queued', step: NEXT_STEP, failure: null });

  // Tries are counted by turn, so after a failure a step must have one to itself.
  readonly mayGoOn = (): boolean => this.earlierTries === 0 && performance.now() - this.begunAt < TURN_MS;

  readonly passStep = async (tx: Database): Promise<void> => {
    const kept = await tx.update(jobs).set({ step: NEXT_STEP }).where(isLeased(this.row)).returning({ id: jobs.id });
    if (kept.length === 0) this.giveWay();
  };

  abort(): void {
    this.aborter.abort(new Error('The job was cancelled, or is left to another run'));
  }

  /** Never rejects. If the outcome cannot be stored, the lease runs out and the job is tried again. */
  async run(kinds: JobKind<unknown>[]): Promise<void> {
    const heart = setInterval(() => void this.beat(), HEARTBEAT_MS);
    try {
      await this.attempt(kinds.find(({ name }) => name === this.row.kind));
    } catch (error) {
      log.warn({ job: this.id, err: error }, "a job's outcome could not be stored");
    } finally {
      clearInterval(heart);
      jobEvents.emit(this.id);
    }
  }

  private async attempt(kind?: JobKind<unknown>): Promise<void> {
    const { tries, failure: last } = this.row;
    if (this.earlierTries >= tries) return this.giveUp(this.earlierTries === tries ? kind : undefined, last ?? CUT_OFF);
    try {
      if (!kind) throw new Error(`This process knows no job of the kind "${this.row.kind}"`);
      await kind.run(this);
    } catch (error) {
      await this.beat();
      // A run that was told to stop has not failed, so its job gets a new ticket.
      if (this.signal.aborted) return this.end({ status: 'queued' });
      const failure = failureOf(error);
      const isRefused = error instanceof HubError || error instanceof Refusal;
      if (!isRefused) log.error({ job: this.id, kind: this.row.kind, err: error }, 'job failed');
      return isRefused || this.earlierTries + 1 >= tries ? this.giveUp(kind, failure) : tryAgain(this.row, failure);
    }
    await this.end({ status: 'done', failure: null });
  }

  private async giveUp(kind: JobKind<unknown> | undefined, failure: Failure): Promise<void> {
    await kind?.giveUp?.(this, failure.detail);
    await this.end({ status: 'failed', failure });
  }

  /** Does nothing if the run has already committed its own end. */
  private async end(change: Parameters<typeof endTurn>[3]): Promise<void> {
    await transaction((tx) => endTurn(tx, this.row, isLeased(this.row), change));
  }

  private async commit(tx: Database, change: Parameters<typeof endTurn>[3]): Promise<void> {
    if (!(await endTurn(tx, this.row, isLeased(this.row), change))) this.giveWay();
  }

  private giveWay(): never {
    this.abort();
    throw this.signal.reason;
  }

  private async beat(): Promise<void> {
    if (this.isBeating) return;
    this.isBeating = true;
    try {
      const kept = await (await database())
        .update(jobs)
        .set({ aliveAt: sql`now()`, progress: this.progress })
        .where(isLeased(this.row))
        .returning({ id: jobs.id });
      if (kept.length === 0) this.abort();
    } catch (error) {
      log.debug({ job: this.id, err: error }, 'a heartbeat was missed');
    } finally {
      this.isBeating = false;
    }
  }
}
