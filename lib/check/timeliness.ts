import { groupsOf } from '@/lib/record/groups';
import { rowsOf } from '@/lib/record/rows';
import type { FundRecord } from '@/lib/record/types';
import { holds, type Values } from '@/lib/standards/conditions';
import { fieldOf } from '@/lib/standards/fields';
import { againstGeneration } from '@/lib/standards/row-checks';
import { perStandard } from '@/lib/standards/standards';
import type { Audit } from './audit';
import { rowContext } from './wording';

const REFERENCE_DATES = perStandard(({ id: standard, roles, sections, checks }) =>
  [...roles.referenceDates, ...checks.reviewDates].map((id) => {
    const field = fieldOf(standard, id);
    const activeWhen = sections.find((section) => section.id === field.section)?.activeWhen ?? true;
    return { field, activeWhen, inFile: againstGeneration('date.order', id, roles.generatedAt ?? '') };
  }),
);

const GROUP_DATES = perStandard(({ id: standard }) =>
  REFERENCE_DATES[standard].filter(({ field }) => groupsOf(standard).some(({ date }) => date === field.id)),
);

/** The dates of a record's dated groups that age. A period's end does not count, nor does a section that is switched off. */
export function groupDatesOf(record: FundRecord): { id: string; date: string }[] {
  const dated = GROUP_DATES[record.standard].filter(({ field }) => field.id in record.values);
  const isReported = dated.every(({ activeWhen }) => holds(activeWhen, record.values));
  // A switch that no file has set is filled in only in the row.
  const values = isReported ? record.values : (rowsOf(record)[0]?.values ?? {});
  return dated.flatMap(({ field: { id }, activeWhen }) => {
    const date = values[id];
    return date && holds(activeWhen, values) ? { id, date } : [];
  });
}

const yearBefore = (day: string): string => `${Number(day.slice(0, 4)) - 1}${day.slice(4)}`;

/** Reports reference dates that are over a year old, in the future, or later than their file. Returns the earliest. */
export function checkReferenceDates(audit: Audit, values: Values): string | null {
  const limit = yearBefore(audit.today);
  const context = rowContext(audit.standard, values, audit.today);
  let oldest: string | null = null;
  for (const { field, activeWhen, inFile } of REFERENCE_DATES[audit.standard]) {
    const date = values[field.id];
    if (date === undefined || !holds(activeWhen, values)) continue;
    if (oldest === null || date < oldest) oldest = date;
    if (date > audit.today) {
      audit.judge('timeliness', 'date.future', field.id, `${context.named(field.id)} lies in the future.`);
    } else {
      const fault = date < limit ? `${context.named(field.id)} is more than a year old.` : undefined;
      audit.judge('timeliness', 'date.stale', field.id, fault);
      if (inFile.applies(values)) audit.judge('consistency', inFile.rule, field.id, inFile.fault(values, context));
    }
  }
  return oldest;
}
