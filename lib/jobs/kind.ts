import type { Database } from '@/db/database';
import type { JobActor } from '@/db/schema/jobs';

/** One run of a job. It may be cut off at any moment, and then runs again. */
export interface RunningJob<Input> {
  id: string;
  /** New for each run. */
  lease: string;
  actor: JobActor;
  input: Input;
  /** How many steps had been committed when the run began. */
  step: number;
  /** Set when the job is cancelled, the process stops, or another process has taken the job over. */
  signal: AbortSignal;
  report(progress: unknown): void;
  /**
   * Ends the job within the firm's transaction that saves its work, so that the work is saved exactly once.
   * It throws, and so rolls the transaction back, if the job is no longer this run's.
   */
  finish(tx: Database, result?: unknown): Promise<void>;
  /** Like `finish`, but the job runs again for its next step, after other firms have had their turn. */
  nextStep(tx: Database): Promise<void>;
  /** Whether the run may take on a further step: its turn is young, and it is no second try. */
  mayGoOn(): boolean;
  /** Like `nextStep`, but this run must go on with that step. */
  passStep(tx: Database): Promise<void>;
}

/** A kind of job. Each is listed in lib/wiring/jobs.ts. Its input and result are stored as JSON. */
export interface JobKind<Input> {
  name: string;
  /** A firm's jobs of one line run one at a time, in the order in which they were queued. Without one, a job waits for none. */
  line?: string;
  /** Three by default. A `HubError` or a `Refusal` ends the job at once. */
  tries?: number;
  /** The wait before the second try, which then doubles. None by default. */
  retrySeconds?: number;
  /** If it returns without calling `finish` or `nextStep`, the job is finished then. */
  run(job: RunningJob<Input>): Promise<void>;
  /** Runs once the last try has failed. The job then fails, unless this calls `finish` or `nextStep`. */
  giveUp?(job: RunningJob<Input>, detail: string): Promise<void>;
}

/** Work for all firms that one process does once an hour, such as queueing the jobs that have fallen due. */
export interface Chore {
  name: string;
  run(): Promise<void>;
}
