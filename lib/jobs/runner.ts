import { and, eq, lt, sql } from 'drizzle-orm';
import { bossOn, CHORE_QUEUE } from '@/db/boss';
import { database } from '@/db/database';
import { jobs } from '@/db/schema/jobs';
import { log } from '@/lib/runtime/log';
import { settings } from '@/lib/runtime/settings';
import { CUT_OFF } from './failure';
import { JobRun, tryAgain } from './job-run';
import type { Chore, JobKind } from './kind';

const POLL_MS = 1000;
/** A job whose heartbeat has been silent for this long is taken to be cut off. */
const LEASE = sql`interval '20 seconds'`;
const CHORE_CHECK_MS = 5 * 60_000;
/** A serverless host ends a request after five minutes, so no job is begun for it after the first two. */
const DRAIN_MS = 2 * 60_000;

/** Runs the jobs and chores that are due, in this process. */
export class Runner {
  /** One worker thread is left over, so that exports and previews don't wait for imports. */
  private readonly atOnce = Math.max(1, settings().workers - 1);
  private readonly runs = new Map<JobRun, Promise<void>>();
  private looking?: Promise<void>;
  private mustLookAgain = false;
  private beginUntil = 0;
  private chores?: Promise<void>;
  private choresCheckedAt = 0;
  private cutOffsCheckedAt = 0;
  private poller?: NodeJS.Timeout;
  private isStopped = false;

  constructor(
    private readonly kinds: JobKind<unknown>[],
    private readonly hourly: Chore[],
  ) {}

  /** For a process that stays alive. */
  keepPolling(): void {
    this.poller ??= setInterval(() => void this.begin(), POLL_MS).unref();
  }

  async drain(): Promise<void> {
    await this.begin();
    while (this.runs.size > 0 || this.looking) await Promise.all([...this.runs.values(), this.looking]);
    await this.chores;
  }

  /** Running jobs go back to the queue. */
  async stop(): Promise<void> {
    this.isStopped = true;
    clearInterval(this.poller);
    await this.looking;
    for (const run of this.runs.keys()) run.abort();
    await Promise.all([...this.runs.values(), this.chores]);
  }

  private begin(): Promise<void> {
    this.beginUntil = performance.now() + DRAIN_MS;
    return this.look();
  }

  private look(): Promise<void> {
    this.mustLookAgain = true;
    this.looking ??= Promise.resolve().then(async () => {
      while (this.mustLookAgain && !this.isStopped && performance.now() < this.beginUntil) {
        this.mustLookAgain = false;
        await this.beginDue().catch((error) => log.debug({ err: error }, 'the queue could not be read'));
      }
      this.looking = undefined;
    });
    return this.looking;
  }

  private async beginDue(): Promise<void> {
    await this.requeueCutOff();
    while (this.runs.size < this.atOnce && !this.isStopped) {
      const run = await JobRun.take();
      if (!run) break;
      const running = run.run(this.kinds).then(() => {
        this.runs.delete(run);
        void this.look();
      });
      this.runs.set(run, running);
    }
    if (Date.now() - this.choresCheckedAt < CHORE_CHECK_MS) return;
    this.choresCheckedAt = Date.now();
    this.chores = this.doChores().catch((error) => log.warn({ err: error }, 'the chores could not be begun'));
  }

  private async requeueCutOff(): Promise<void> {
    if (Math.abs(Date.now() - this.cutOffsCheckedAt) < POLL_MS / 2) return;
    this.cutOffsCheckedAt = Date.now();
    // No other process can have the embedded engine open, so there is no heartbeat to wait for.
    const isSilent = process.env.DATABASE_URL ? lt(jobs.aliveAt, sql`now() - ${LEASE}`) : undefined;
    const own = new Set([...this.runs.keys()].map(({ lease }) => lease));
    const silent = await (await database())
      .select({ id: jobs.id, lease: jobs.lease })
      .from(jobs)
      .where(and(eq(jobs.status, 'running'), isSilent));
    for (const job of silent) if (!own.has(job.lease ?? '')) await tryAgain(job, CUT_OFF);
  }

  /** pg-boss takes one ticket for each chore and hour, however many processes offer one. */
  private async doChores(): Promise<void> {
    const boss = bossOn(await database());
    for (const { name } of this.hourly) {
      await boss.send(CHORE_QUEUE, { name }, { singletonKey: name, singletonHours: 1, expireInHours: 1 });
    }
    await boss.expire();
    for (const { id, data } of await boss.fetch<{ name: string }>(CHORE_QUEUE, { batchSize: 100 })) {
      try {
        await this.hourly.find(({ name }) => name === data.name)?.run();
        await boss.complete(CHORE_QUEUE, id);
      } catch (error) {
        log.error({ chore: data.name, err: error }, 'chore failed');
        await boss.fail(CHORE_QUEUE, id);
      }
    }
  }
}
