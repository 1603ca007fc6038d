import { holds, type Values } from '@/lib/standards/conditions';
import { fieldOf } from '@/lib/standards/fields';
import { perStandard } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import type { Audit } from './audit';
import { kindsFor } from './cross-field/kinds';
import { withValue } from './wording';

/** Beside those that date the whole row: the dates of figures that are reviewed at least once a year. */
const SECTION_DATES: Record<StandardId, string[]> = {
  openfunds: ['OFST024010', 'OFST452110', 'OFST452130', 'OFST452220'],
  emt: ['01000', '07160', '08100'],
  ept: ['06005', '08045'],
};

const REFERENCE_DATES = perStandard(({ id: standard, roles, sections }) =>
  [...roles.referenceDates, ...SECTION_DATES[standard]].map((id) => {
    const field = fieldOf(standard, id);
    const activeWhen = sections.find((section) => section.id === field.section)?.activeWhen ?? true;
    return { field, activeWhen, inFile: kindsFor(standard).againstGeneration('date.order', id) };
  }),
);

const yearBefore = (day: string): string => `${Number(day.slice(0, 4)) - 1}${day.slice(4)}`;

/**
 * Reference dates are neither more than a year old nor later than today, which an export's generation time is,
 * nor later than the file that brought them. Returns the earliest of them.
 */
export function checkReferenceDates(audit: Audit, values: Values): string | null {
  const limit = yearBefore(audit.today);
  let oldest: string | null = null;
  for (const { field, activeWhen, inFile } of REFERENCE_DATES[audit.standard]) {
    const date = values[field.id];
    if (date === undefined || !holds(activeWhen, values)) continue;
    if (oldest === null || date < oldest) oldest = date;
    if (date > audit.today) {
      audit.judge('timeliness', 'date.future', field.id, `${withValue(field, values)} lies in the future.`);
    } else {
      const fault = date < limit ? `${withValue(field, values)} is more than a year old.` : undefined;
      audit.judge('timeliness', 'date.stale', field.id, fault);
      if (inFile.applies(values)) audit.judge('consistency', inFile.rule, field.id, inFile.fault(values, audit.today));
    }
  }
  return oldest;
}
