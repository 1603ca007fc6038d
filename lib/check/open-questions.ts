import { type Conflict, conflictsOf } from '@/lib/record/conflicts';
import { groupIn } from '@/lib/record/statements';
import type { FundRecord } from '@/lib/record/types';
import { fieldOf } from '@/lib/standards/fields';
import type { Field } from '@/lib/standards/types';
import type { Audit } from './audit';
import { shown } from './wording';

export function conflictMessage(field: Field, { scope, kept, offered }: Conflict): string {
  const [inUse, other] = [kept, offered].map(({ value }) => (value ? shown(field, value) : 'a blank'));
  const label = scope ? `${field.label} (${scope})` : field.label;
  return `${label}: ${inUse} is in use, but another source gave ${other}.`;
}

export function checkConflicts(audit: Audit, record: FundRecord): void {
  for (const conflict of conflictsOf(record)) {
    const { id } = conflict;
    audit.judge('consistency', 'record.conflict', id, conflictMessage(fieldOf(record.standard, id), conflict));
  }
}

/** A date that is held while it waits is reported as held, so that the import's question about it is seen. */
export function checkPending(audit: Audit, record: FundRecord): void {
  for (const waiting of record.pending ?? []) {
    const { title, date } = groupIn(waiting);
    const id = date && waiting.ids.includes(date) ? date : waiting.ids[0];
    if (!id) continue;
    const flag = waiting.row.flagged[id];
    if (flag?.state === 'held') audit.report('record.far_ahead', id, flag.message);
    else audit.report('record.pending', id, `${title}: values wait until ${waiting.from}.`);
  }
}
