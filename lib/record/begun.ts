import { STANDARDS } from '@/lib/standards/standards';
import { filledIds } from './contribution';
import type { FundRecord } from './types';

/** A fund list fills no more fields of a template than this in passing: a risk class, a link, a holding period. */
const MOST_IN_PASSING = 4;

/** Whether someone has set out to fill this record. A template with only a list's SRI is unbegun, not faulty. */
export function isBegun(record: FundRecord): boolean {
  const { isTemplate, roles } = STANDARDS[record.standard];
  if (!isTemplate || Object.keys(record.edited).length > 0) return true;
  const ids = filledIds(record);
  return ids.length > MOST_IN_PASSING || [...roles.names, ...roles.referenceDates].some((id) => ids.includes(id));
}
