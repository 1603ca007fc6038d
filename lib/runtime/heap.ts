import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** V8 would let a heap grow to four times what is in use before it collects. This holds for all of the process's threads. */
export const limitHeapGrowth = (): void => setFlagsFromString('--heap-growing-percent=100');

/** For the moment after a step that leaves hundreds of megabytes of garbage, which V8 would keep for seconds. */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}
