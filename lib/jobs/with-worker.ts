import type { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import { Refusal } from '@/lib/read/refusal';
import { settings } from '@/lib/runtime/settings';
import { inTurn } from '@/lib/runtime/turns';
import type { WireStore } from '@/lib/store/wire';
import { lease, release } from './pool';
import type { Closable, Progress } from './protocol';
import { deserialize, type Host } from './protocol';

const MOST_FOR_ONE_FIRM = 2;
/** How long a worker may go without a sign of life: no progress, and no call on the store. */
const SILENCE_MS = 3 * 60_000;
/** A worker that was busy for longer than this has a large heap, which ending it gives back at once. */
const LONG_TASK_MS = 15_000;

export interface LeasedWorker<Tasks> {
  tasks: Tasks;
  /** Lets the tasks reach the firm's data through this store from now on. */
  use(store: WireStore): void;
}

export interface WorkerOptions {
  /** Whose share of the workers it comes from. */
  firmId?: string;
  /** Takes the pieces of the file that a task writes. */
  write?: (bytes: Uint8Array) => Promise<void>;
  onProgress?: (progress: Progress) => void;
  /** Ends the worker at once. */
  signal?: AbortSignal;
  silenceMs?: number;
}

const tooHeavy = (resource: string): Refusal =>
  new Refusal('over_limit', `The file needs more ${resource} than one file may take. Split it, or save it as CSV.`);

/** The calls between this thread and one worker, for the length of a lease. */
class Channel {
  readonly tasks: BirpcReturn<Closable, Host>;
  store?: WireStore;
  /** Why the channel broke. A database error stays on this side, where its code still tells an outage from a fault. */
  failure?: unknown;
  private runningTasks = 0;
  private readonly storeCalls = new Set<Promise<unknown>>();
  private readonly watchdog: NodeJS.Timeout;

  constructor(
    private readonly worker: Worker,
    { onProgress, write, silenceMs = SILENCE_MS }: WorkerOptions,
  ) {
    // The clock counts only while the worker has a task, not while the caller waits for the firm's lock.
    this.watchdog = setTimeout(() => this.runningTasks > 0 && this.fail(tooHeavy('time')), silenceMs);
    const host: Host = {
      shareClasses: (isins, needs) => this.onStore((store) => store.shareClasses(isins, needs)),
      histories: (isins) => this.onStore((store) => store.histories(isins)),
      contributed: (id, isins) => this.onStore((store) => store.contributed(id, isins)),
      save: (updates) => this.onStore((store) => store.save(updates)),
      restate: (isins, restated) => this.onStore((store) => store.restate(isins, restated)),
      write: (bytes) => write?.(bytes) ?? Promise.reject(new Error('The task needs a file to write')),
      progress: (progress) => onProgress?.(progress),
    };
    this.tasks = createBirpc<Closable, Host>(host, {
      post: (message) => this.failure === undefined && worker.postMessage(message),
      on: (listener) => worker.on('message', listener),
      off: (listener) => worker.off('message', listener),
      onRequest: (_request, send) => this.runTask(send),
      deserialize,
      timeout: -1,
    });
    worker.on('error', this.onError).on('exit', this.onExit).on('message', this.onMessage);
  }

  /** Whether the worker is fit for another lease. */
  async end(): Promise<boolean> {
    if (this.runningTasks > 0) this.fail(new Error('The lease ended during a task'));
    await this.tasks.close().catch(this.fail);
    clearTimeout(this.watchdog);
    this.tasks.$close();
    this.worker.off('error', this.onError).off('exit', this.onExit).off('message', this.onMessage);
    return this.failure === undefined;
  }

  private async runTask(send: () => Promise<unknown>): Promise<void> {
    this.runningTasks++;
    this.watchdog.refresh();
    try {
      await send();
    } finally {
      // A statement that outlived its task would run after the transaction had been rolled back.
      await Promise.allSettled(this.storeCalls);
      this.runningTasks--;
    }
  }

  private onStore<T>(call: (store: WireStore) => Promise<T>): Promise<T> {
    const calling = this.store ? call(this.store) : Promise.reject(new Error('The task needs a store'));
    this.storeCalls.add(calling);
    void calling.catch(this.fail).finally(() => this.storeCalls.delete(calling));
    return calling;
  }

  readonly fail = (error: unknown): void => {
    this.failure ??= error;
    this.tasks.$close();
  };

  private readonly onError = (error: NodeJS.ErrnoException): void =>
    this.fail(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooHeavy('memory') : error);

  private readonly onExit = (): void => this.fail(new Error('The worker ended during a task'));

  private readonly onMessage = (): void => void this.watchdog.refresh();
}

async function onLease<Tasks, T>(
  work: (worker: LeasedWorker<Tasks>) => Promise<T>,
  options: WorkerOptions,
): Promise<T> {
  const { signal } = options;
  signal?.throwIfAborted();
  const worker = lease();
  const started = Date.now();
  const channel = new Channel(worker, options);
  const use = (store: WireStore): void => {
    channel.store = store;
  };
  const stop = (): void => channel.fail(signal?.reason);
  signal?.addEventListener('abort', stop);
  try {
    return await work({ tasks: channel.tasks as Tasks, use });
  } catch (error) {
    throw channel.failure ?? error;
  } finally {
    signal?.removeEventListener('abort', stop);
    release(worker, (await channel.end()) && Date.now() - started < LONG_TASK_MS);
  }
}

/**
 * Runs `work` with a worker thread of its own, capped in memory and time. Lease the worker before opening a
 * transaction: a transaction that waited for a worker could wait for those that are waiting for it.
 */
export function withWorker<Tasks, T>(
  work: (worker: LeasedWorker<Tasks>) => Promise<T>,
  options: WorkerOptions = {},
): Promise<T> {
  return inTurn(`workers of ${options.firmId}`, MOST_FOR_ONE_FIRM, () =>
    inTurn('workers', settings().workers, () => onLease(work, options)),
  );
}
