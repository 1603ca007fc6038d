import { Worker } from 'node:worker_threads';
import { limitHeapGrowth } from '@/lib/runtime/heap';
import { shippedPath } from '@/lib/runtime/paths';
import { settings } from '@/lib/runtime/settings';

const IDLE_MS = 5 * 60_000;
/** Room for a batch's objects to die young, which saves about a sixth of an import's work. */
const YOUNG_HEAP_MB = 192;

// Each of the server's bundles gets its own copy of this module, and they must share one pool.
const shared = globalThis as { hubIdleWorkers?: Map<Worker, NodeJS.Timeout> };
shared.hubIdleWorkers ??= new Map();
const idle = shared.hubIdleWorkers;

function leaveIdle(worker: Worker): void {
  clearTimeout(idle.get(worker));
  idle.delete(worker);
}

function start(): Worker {
  limitHeapGrowth();
  // By reflection, so that the bundler leaves the worker's own bundle alone.
  const worker: Worker = Reflect.construct(Worker, [
    shippedPath('dist', 'worker', 'thread.js'),
    {
      resourceLimits: {
        maxOldGenerationSizeMb: settings().workerMemoryMb,
        maxYoungGenerationSizeMb: YOUNG_HEAP_MB,
      },
    },
  ]);
  return worker.on('error', () => leaveIdle(worker));
}

/** The worker that was used last, or a new one. Every lease must end in `release`. */
export function lease(): Worker {
  const worker = [...idle.keys()].at(-1) ?? start();
  leaveIdle(worker);
  worker.ref();
  return worker;
}

/** Keeps the worker warm for the next task, unless it failed or has grown large. */
export function release(worker: Worker, keep: boolean): void {
  const end = (): void => {
    leaveIdle(worker);
    void worker.terminate();
  };
  worker.unref();
  if (keep) idle.set(worker, setTimeout(end, IDLE_MS).unref());
  else end();
}
