import { STANDARDS } from '@/lib/standards/standards';
import { STANDARD_IDS, type Standard, type StandardId } from '@/lib/standards/types';

/** Prepares something once for each standard, so that checking a record only looks it up. */
export const perStandard = <T>(prepare: (standard: Standard) => T): Record<StandardId, T> =>
  Object.fromEntries(STANDARD_IDS.map((id) => [id, prepare(STANDARDS[id])])) as Record<StandardId, T>;
