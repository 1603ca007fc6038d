interface Queue {
  running: number;
  waiting: (() => void)[];
}

// Each of the server's bundles gets its own copy of this module, and they must share the queues.
const shared = globalThis as { hubQueues?: Map<string, Queue> };
shared.hubQueues ??= new Map();
const queues = shared.hubQueues;

/**
 * Runs `work` once fewer than `atOnce` others of this queue are running in this process, in order of arrival.
 * This only shares out the process's workers and connections: what must be exclusive takes a lock in the database.
 */
export async function inTurn<T>(name: string, atOnce: number, work: () => Promise<T>): Promise<T> {
  const queue = queues.get(name) ?? { running: 0, waiting: [] };
  queues.set(name, queue);
  if (queue.running < atOnce) queue.running++;
  else await new Promise<void>((resolve) => queue.waiting.push(resolve));
  try {
    return await work();
  } finally {
    const next = queue.waiting.shift();
    if (next) next();
    else if (--queue.running === 0) queues.delete(name);
  }
}
