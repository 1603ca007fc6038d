import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { deliveryTasks } from '@/lib/deliveries/draft/tasks';
import { exportTasks } from '@/lib/exports/tasks';
import { importTasks } from '@/lib/imports/tasks';
import { type Host, serialize, type TaskContext } from '@/lib/jobs/protocol';
import { overWire } from '@/lib/store/wire';
import { universeTasks } from '@/lib/universe/tasks';

const tasks = {};
const host = createBirpc<Host>(tasks, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on('message', listener),
  serialize,
  eventNames: ['progress'],
  timeout: -1,
});
const context: TaskContext = { store: overWire(host), onProgress: host.progress, write: host.write };
Object.assign(tasks, importTasks(context), exportTasks(context), deliveryTasks(context), universeTasks);
