import { readExample } from './read-example';
import { readUniverse } from './read-universe';

/** The reading of a distributor's own files, which is done in the worker thread. */
export const universeTasks = { readUniverse, readExample };
export type UniverseTasks = typeof universeTasks;
