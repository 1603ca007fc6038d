import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { overWire } from '@/lib/pipeline/wire';
import { createJobs, type Jobs } from './jobs';
import { type Host, serialize } from './protocol';

const jobs = {} as Jobs;
const host = createBirpc<Host, Jobs>(jobs, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on('message', listener),
  serialize,
  eventNames: ['progress'],
  timeout: -1,
});
Object.assign(jobs, createJobs(overWire(host), host.progress, host.write));
