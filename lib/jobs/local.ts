import { EventEmitter } from 'node:events';
import type { Runner } from './runner';

// Each of the server's bundles gets its own copy of this module, and they must share the runner.
export const local = globalThis as { hubJobRunner?: Runner; hubJobEvents?: EventEmitter };
local.hubJobEvents ??= new EventEmitter().setMaxListeners(0);

/** Named by a job's id: with its progress while this process runs it, and with nothing when a run is over. */
export const jobEvents = local.hubJobEvents;

/** Works until no job is due. Never rejects. Does nothing in a process that leaves jobs to others. */
export const workOnJobs = async (): Promise<void> => local.hubJobRunner?.drain();

export async function stopJobs(): Promise<void> {
  const runner = local.hubJobRunner;
  local.hubJobRunner = undefined;
  await runner?.stop();
}
