import { eet } from './eet';
import { emt } from './emt';
import { ept } from './ept';
import { openfunds } from './openfunds';
import { keyedBy } from './registry';
import type { Standard, StandardId } from './types';

/** The standards in full, for the server and the worker. Pages use `registry.ts`. */
export const STANDARDS: Record<StandardId, Standard> = { openfunds, emt, ept, eet };

/** Works something out once for each standard. */
export const perStandard = <T>(make: (standard: Standard) => T): Record<StandardId, T> =>
  keyedBy('id', ({ id }) => make(STANDARDS[id]));

export const PLAIN_NAMES = Object.values(STANDARDS).flatMap(({ plainNames }) => plainNames ?? []);
