import { conflictsOf } from '@/lib/record/conflicts';
import { groupIn } from '@/lib/record/statements';
import type { FundRecord } from '@/lib/record/types';
import { fieldOf } from '@/lib/standards/fields';
import type { Audit } from './audit';
import { shown } from './wording';

export function checkConflicts(audit: Audit, record: FundRecord): void {
  for (const { id, scope, kept, offered } of conflictsOf(record)) {
    const field = fieldOf(record.standard, id);
    const [inUse, other] = [kept, offered].map(({ value }) => (value ? shown(field, value) : 'a blank'));
    const label = scope ? `${field.label} (${scope})` : field.label;
    audit.judge(
      'consistency',
      'record.conflict',
      id,
      `${label}: ${inUse} is in use, but another source gave ${other}.`,
    );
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
