import type { FundRecord, PrintedFact, ShareClass } from '@/lib/record/types';
import { COMPARISONS } from '@/lib/standards/crosswalk';
import { fieldOf } from '@/lib/standards/fields';
import { perStandard, STANDARDS } from '@/lib/standards/standards';
import type { Field } from '@/lib/standards/types';
import { agree, fitAcross, isComparable } from './agreement';
import type { Audit } from './audit';
import { COUNTERPARTS, type Counterpart, inLinkedUnit } from './links';
import { shown } from './wording';

const COMPARED = perStandard(({ id }) =>
  COUNTERPARTS[id].filter(
    ({ own, other, link }) => link.compared !== false && isComparable(own) && isComparable(other),
  ),
);

/** What a record, or a document kept with it, says about a field. */
type Statement = Pick<PrintedFact, 'value'> & Partial<PrintedFact>;

/** The record's value, unless it was taken from a document. */
function stated(record: FundRecord, { id }: Field): Statement | undefined {
  const value = record.values[id];
  return value === undefined || record.fromDocument.includes(id) ? undefined : { value };
}

function sourceName(field: Field, { document }: Statement): string {
  if (!document) return `your ${STANDARDS[field.standard].recordName}`;
  return `the ${document === 'table' ? 'PDF' : document}`;
}

function disagreement(field: Field, one: Statement, otherField: Field, other: Statement): string {
  const otherLabel = otherField.label === field.label ? '' : ` for ${otherField.label}`;
  const first = `${sourceName(field, one)} says ${shown(field, one.value)}`;
  return `${field.label}: ${first}, but ${sourceName(otherField, other)} says ${shown(otherField, other.value)}${otherLabel}.`;
}

function compare(audit: Audit, pair: Counterpart, mine: Statement | undefined, theirs: Statement | undefined): void {
  if (!mine || !theirs) return;
  const { own, other, link, outward } = pair;
  const rounding = mine.rounding ?? theirs.rounding;
  const fits = outward
    ? fitAcross(link, other, mine.value, theirs.value, rounding)
    : fitAcross(link, own, theirs.value, mine.value, rounding);
  if (fits === undefined) return;
  const rule = mine.document || theirs.document ? 'document.disagrees' : 'standards.disagree';
  audit.judge('consistency', rule, own.id, fits ? undefined : disagreement(own, mine, other, theirs));
}

function checkComparisons(audit: Audit, records: ShareClass['records']): void {
  for (const { fields, applies, fault } of COMPARISONS) {
    const own = fields.find(({ standard }) => standard === audit.standard);
    const [one, other] = fields.map(({ standard, id }) => records[standard]?.values[id]);
    if (own && one && other && applies(one, other))
      audit.judge('consistency', 'standards.disagree', own.id, fault(one, other));
  }
}

/** Only ever warns, so that no record's readiness depends on another record. */
export function checkAcrossStandards(audit: Audit, record: FundRecord, { records }: ShareClass): void {
  for (const pair of COMPARED[record.standard]) {
    const { own, other } = pair;
    const otherRecord = records[other.standard];
    if (!otherRecord || !inLinkedUnit(own, record) || !inLinkedUnit(other, otherRecord)) continue;
    const [mine, theirs] = [stated(record, own), stated(otherRecord, other)];
    compare(audit, pair, mine, theirs);
    compare(audit, pair, mine, otherRecord.printed[other.id]);
    compare(audit, pair, record.printed[own.id], theirs);
  }
  checkComparisons(audit, records);
}

export function checkAgainstDocuments(audit: Audit, record: FundRecord): void {
  for (const [id, printed] of Object.entries(record.printed)) {
    const field = fieldOf(record.standard, id);
    const mine = stated(record, field);
    if (!mine || !isComparable(field) || !inLinkedUnit(field, record)) continue;
    if (STANDARDS[record.standard].checks.isPrintedDifferently?.(id, record.values)) continue;
    const fits = agree(field, printed.value, mine.value, printed.rounding);
    audit.judge('consistency', 'document.disagrees', id, fits ? undefined : disagreement(field, printed, field, mine));
  }
}
