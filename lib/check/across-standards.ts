import type { FundRecord, PrintedFact, ShareClass } from '@/lib/record/types';
import { fieldOf } from '@/lib/standards/fields';
import { perStandard } from '@/lib/standards/standards';
import type { Field } from '@/lib/standards/types';
import { agree, fitAcross, isComparable } from './agreement';
import type { Audit } from './audit';
import { SCENARIO_IDS } from './cross-field/ept';
import { among, COUNTERPARTS, type Counterpart, inLinkedUnit, isLooselyLinked } from './links';
import { RECORD_NAMES, shown } from './wording';

const mayDiffer = among(
  'openfunds OFST010410', // A fund's currency need not be its share class's.
  'emt 07080', // The typical exit cost is not the one at the end of the holding period.
);

/** Systems that need a date write 2099-12-31 or 9999-12-31 for a product that never matures. */
const OPEN_ENDED = '2099';

const COMPARED = perStandard(({ id }) =>
  COUNTERPARTS[id].filter(({ own, other }) =>
    [own, other].every((field) => isComparable(field) && !isLooselyLinked(field) && !mayDiffer(field)),
  ),
);

/** What a record, or a document kept with it, says about a field. */
type Statement = Pick<PrintedFact, 'value'> & Partial<PrintedFact>;

/** The record's own value, unless that only repeats a document. */
function stated(record: FundRecord, { id }: Field): Statement | undefined {
  const value = record.values[id];
  return value === undefined || record.fromDocument.includes(id) ? undefined : { value };
}

function speaker(field: Field, { document }: Statement): string {
  if (!document) return `your ${RECORD_NAMES[field.standard]}`;
  return `the ${document === 'table' ? 'PDF' : document}`;
}

function disagreement(field: Field, one: Statement, otherField: Field, other: Statement): string {
  const otherLabel = otherField.label === field.label ? '' : ` for ${otherField.label}`;
  const first = `${speaker(field, one)} says ${shown(field, one.value)}`;
  return `${field.label}: ${first}, but ${speaker(otherField, other)} says ${shown(otherField, other.value)}${otherLabel}.`;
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

/** The EMT has a date where the EPT has a flag, so the crosswalk has no link for the two. */
function compareMaturity(audit: Audit, { emt, ept }: ShareClass['records']): void {
  const [date, hasDate] = [emt?.values['00065'], ept?.values['01125']];
  if (audit.standard === 'openfunds' || !date || date >= OPEN_ENDED || !hasDate) return;
  const fault = `Maturity Date: your EMT says ${date}, but your EPT says that there is none.`;
  const id = audit.standard === 'emt' ? '00065' : '01125';
  audit.judge('consistency', 'standards.disagree', id, hasDate === 'N' ? fault : undefined);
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
  compareMaturity(audit, records);
}

/** A KID prints its scenarios after entry costs, which the EPT's leave out. */
const isAfterEntryCosts = ({ standard, values }: FundRecord, id: string): boolean =>
  standard === 'ept' && SCENARIO_IDS.includes(id) && Number(values['03010']) !== 0;

export function checkAgainstDocuments(audit: Audit, record: FundRecord): void {
  for (const [id, printed] of Object.entries(record.printed)) {
    const field = fieldOf(record.standard, id);
    const mine = stated(record, field);
    if (!mine || !isComparable(field) || !inLinkedUnit(field, record) || isAfterEntryCosts(record, id)) continue;
    const fits = agree(field, printed.value, mine.value, printed.rounding);
    audit.judge('consistency', 'document.disagrees', id, fits ? undefined : disagreement(field, printed, field, mine));
  }
}
