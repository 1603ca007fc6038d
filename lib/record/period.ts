import { STANDARDS } from '@/lib/standards/standards';
import { STANDARD_IDS, type StandardId } from '@/lib/standards/types';

/** The fields whose values belong to one period (the EMT's ex-post costs), and the dates that bound it, end first. */
export interface Period {
  fieldIds: string[];
  dateIds: string[];
}

function periodOf(standard: StandardId): Period {
  const { fields, roles } = STANDARDS[standard];
  const members = fields.filter(({ section }) => section === roles.periodSection);
  const dates = members.filter(({ type }) => type === 'date').reverse();
  return { fieldIds: members.map(({ id }) => id), dateIds: dates.map(({ id }) => id) };
}

export const PERIODS = Object.fromEntries(STANDARD_IDS.map((id) => [id, periodOf(id)])) as Record<StandardId, Period>;
