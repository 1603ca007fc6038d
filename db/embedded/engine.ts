import { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import { shippedPath } from '@/lib/runtime/paths';
import type { EngineCalls } from './thread';

const errorOf = ({ message, code }: { message?: string; code?: string }): Error =>
  Object.assign(new Error(message ?? 'The folder is damaged or not writable'), { code });

/** PostgreSQL's own codes for a full disk and for a crash. */
const crashOf = (reason: string): Error =>
  errorOf({ message: reason, code: /No space|quota/i.test(reason) ? '53100' : '57P02' });

/** One life of the embedded engine, in a thread of its own. Once it has crashed, every call fails with the cause. */
export class Engine {
  crash?: Error;
  private readonly thread: Worker;
  private readonly calls: BirpcReturn<EngineCalls>;
  private pending = 0;

  private constructor(folder: string) {
    // By reflection, so that the bundler leaves the thread's own bundle alone.
    this.thread = Reflect.construct(Worker, [shippedPath('dist', 'worker', 'database.js'), { workerData: folder }]);
    this.calls = createBirpc<EngineCalls>(
      {},
      {
        post: (message) => this.thread.postMessage(message),
        on: (listener) =>
          this.thread.on('message', (message) => (message.fatal ? this.fail(message.fatal) : listener(message))),
        deserialize: (message) => (message.e ? { ...message, e: errorOf(message.e) } : message),
        timeout: -1,
      },
    );
    this.thread
      .on('error', ({ message }) => this.fail(message))
      .on('exit', () => this.fail('The database has stopped'));
  }

  static async start(folder: string): Promise<Engine> {
    const engine = new Engine(folder);
    try {
      await engine.call((calls) => calls.open());
    } catch (error) {
      await engine.thread.terminate();
      throw error;
    }
    return engine;
  }

  /** The thread keeps the process alive only while it has work. */
  async call<T>(work: (calls: BirpcReturn<EngineCalls>) => Promise<T>): Promise<T> {
    if (this.crash) throw this.crash;
    if (this.pending++ === 0) this.thread.ref();
    try {
      return await work(this.calls);
    } finally {
      if (--this.pending === 0) this.thread.unref();
    }
  }

  async close(): Promise<void> {
    // Without room for the last checkpoint, the next start recovers from the log.
    await this.call((calls) => calls.close()).catch(() => {});
    await this.thread.terminate();
  }

  private fail(reason: string): void {
    this.crash ??= crashOf(reason);
    this.calls.$close(this.crash);
  }
}
