import type { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import type { WireLedger } from '@/lib/pipeline/wire';
import { Refusal } from '@/lib/read/refusal';
import { inTurn } from '@/lib/runtime/turns';
import type { Jobs, Progress } from './jobs';
import { lease, release } from './pool';
import { deserialize, type Host } from './protocol';

const MOST_WORKERS = 4;
const MOST_FOR_ONE_FIRM = 2;
/** How long a worker may go without a sign of life: no progress, and no call on the ledger. */
const SILENCE_MS = 3 * 60_000;
/** A worker that was busy for longer than this has a large heap, which ending it gives back at once. */
const LONG_JOB_MS = 15_000;

export interface LeasedWorker {
  jobs: Jobs;
  /** Lets the jobs reach the firm's data through this ledger from now on. */
  use(ledger: WireLedger): void;
}

export interface WorkerOptions {
  /** Whose share of the workers it comes from. */
  firmId?: string;
  /** Takes the pieces of the file that a job writes. */
  write?: (bytes: Uint8Array) => Promise<void>;
  onProgress?: (progress: Progress) => void;
  silenceMs?: number;
}

const tooHeavy = (resource: string): Refusal =>
  new Refusal('over_limit', `The file needs more ${resource} than one file may take. Split it, or save it as CSV.`);

/** The calls between this thread and one worker, for the length of a lease. */
class Line {
  readonly jobs: BirpcReturn<Jobs, Host>;
  ledger?: WireLedger;
  /** Why the line broke. A database error stays on this side, where its code still tells an outage from a fault. */
  failure?: unknown;
  private runningJobs = 0;
  private readonly ledgerCalls = new Set<Promise<unknown>>();
  private readonly watchdog: NodeJS.Timeout;

  constructor(
    private readonly worker: Worker,
    { onProgress, write, silenceMs = SILENCE_MS }: WorkerOptions,
  ) {
    // The clock counts only while the worker has a job, not while the caller waits for the firm's lock.
    this.watchdog = setTimeout(() => this.runningJobs > 0 && this.fail(tooHeavy('time')), silenceMs);
    const host: Host = {
      shareClasses: (isins, standard) => this.onLedger((ledger) => ledger.shareClasses(isins, standard)),
      histories: (isins) => this.onLedger((ledger) => ledger.histories(isins)),
      delivered: (id, isins) => this.onLedger((ledger) => ledger.delivered(id, isins)),
      post: (postings) => this.onLedger((ledger) => ledger.post(postings)),
      write: (bytes) => write?.(bytes) ?? Promise.reject(new Error('The job needs a file to write')),
      progress: (progress) => onProgress?.(progress),
    };
    this.jobs = createBirpc<Jobs, Host>(host, {
      post: (message) => this.failure === undefined && worker.postMessage(message),
      on: (listener) => worker.on('message', listener),
      off: (listener) => worker.off('message', listener),
      onRequest: (_request, send) => this.runJob(send),
      deserialize,
      timeout: -1,
    });
    worker.on('error', this.onError).on('message', this.onMessage);
  }

  /** Whether the worker is fit for another lease. */
  async end(): Promise<boolean> {
    if (this.runningJobs > 0) this.fail(new Error('The lease ended during a job'));
    await this.jobs.close().catch(this.fail);
    clearTimeout(this.watchdog);
    this.jobs.$close();
    this.worker.off('error', this.onError).off('message', this.onMessage);
    return this.failure === undefined;
  }

  private async runJob(send: () => Promise<unknown>): Promise<void> {
    this.runningJobs++;
    this.watchdog.refresh();
    try {
      await send();
    } finally {
      // A statement that outlived its job would run after the transaction had been rolled back.
      await Promise.allSettled(this.ledgerCalls);
      this.runningJobs--;
    }
  }

  private onLedger<T>(call: (ledger: WireLedger) => Promise<T>): Promise<T> {
    const calling = this.ledger ? call(this.ledger) : Promise.reject(new Error('The job needs a ledger'));
    this.ledgerCalls.add(calling);
    void calling.catch(this.fail).finally(() => this.ledgerCalls.delete(calling));
    return calling;
  }

  private readonly fail = (error: unknown): void => {
    this.failure ??= error;
    this.jobs.$close();
  };

  private readonly onError = (error: NodeJS.ErrnoException): void =>
    this.fail(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooHeavy('memory') : error);

  private readonly onMessage = (): void => void this.watchdog.refresh();
}

async function onLease<T>(work: (worker: LeasedWorker) => Promise<T>, options: WorkerOptions): Promise<T> {
  const worker = lease();
  const started = Date.now();
  const line = new Line(worker, options);
  const use = (ledger: WireLedger): void => {
    line.ledger = ledger;
  };
  try {
    return await work({ jobs: line.jobs, use });
  } catch (error) {
    throw line.failure ?? error;
  } finally {
    release(worker, (await line.end()) && Date.now() - started < LONG_JOB_MS);
  }
}

/**
 * Runs `work` with a worker thread of its own, capped in memory and time. Lease the worker before opening a
 * transaction: a transaction that waited for a worker could wait for those that are waiting for it.
 */
export function withWorker<T>(work: (worker: LeasedWorker) => Promise<T>, options: WorkerOptions = {}): Promise<T> {
  return inTurn(`workers of ${options.firmId}`, MOST_FOR_ONE_FIRM, () =>
    inTurn('workers', MOST_WORKERS, () => onLease(work, options)),
  );
}
