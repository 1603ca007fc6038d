import Decimal from 'decimal.js';
import { groupOf } from '@/lib/record/groups';
import type { FundRecord, PrintedFact, ShareClass } from '@/lib/record/types';
import { COMPARISONS, SUMS } from '@/lib/standards/crosswalk';
import { fieldNamed, fieldOf } from '@/lib/standards/fields';
import type { Sum } from '@/lib/standards/shared-facts';
import { perStandard, STANDARDS } from '@/lib/standards/standards';
import type { Field, FieldName } from '@/lib/standards/types';
import { agree, fitAcross, isComparable, ratesFit } from './agreement';
import type { Audit } from './audit';
import type { Side } from './disagreement';
import { COUNTERPARTS, type Counterpart, inLinkedUnit } from './links';
import { shown } from './wording';

const COMPARED = perStandard(({ id }) =>
  COUNTERPARTS[id].filter(
    ({ own, other, link }) => link.compared !== false && isComparable(own) && isComparable(other),
  ),
);

/** What a record, or a document kept with it, says about a field. */
type Statement = Pick<PrintedFact, 'value'> & Partial<PrintedFact> & { date?: string };

/** A quarter, and a little for the files that follow its end. */
const CLOSE_DAYS = 100;

/** The id of the date for which a value holds. A period's costs hold for no one date. */
function dateIdOf({ standard, id }: FieldName): string {
  const { date, isScoped } = groupOf(standard, id);
  return (!isScoped && date) || '';
}

const areClose = ({ date: one }: Statement, { date: other }: Statement): boolean =>
  Boolean(one && other && Math.abs(Date.parse(one) - Date.parse(other)) <= CLOSE_DAYS * 86_400_000);

/** The record's value, unless it was taken from a document. */
function stated(record: FundRecord, field: FieldName): Statement | undefined {
  const value = record.values[field.id];
  return value === undefined || record.fromDocument.includes(field.id)
    ? undefined
    : { value, date: record.values[dateIdOf(field)] };
}

function printedIn({ printed }: FundRecord, field: FieldName): Statement | undefined {
  const fact = printed[field.id];
  return fact && { ...fact, date: printed[dateIdOf(field)]?.value };
}

function sourceName(field: Pick<Field, 'standard'>, { document }: Statement): string {
  if (!document) return `your ${STANDARDS[field.standard].recordName}`;
  return `the ${document === 'table' ? 'PDF' : document}`;
}

const sideOf = (field: Field, by: Statement, cells: Side['cells'] = [{ field, value: by.value }]): Side => ({
  name: sourceName(field, by),
  isDocument: by.document !== undefined,
  cells,
});

type Fault = Parameters<Audit['weigh']>[3];

function disagreement(field: Field, one: Statement, otherField: Field, other: Statement, isExact: boolean): Fault {
  const otherLabel = otherField.label === field.label ? '' : ` for ${otherField.label}`;
  const first = `${sourceName(field, one)} says ${shown(field, one.value)}`;
  const message = `${field.label}: ${first}, but ${sourceName(otherField, other)} says ${shown(otherField, other.value)}${otherLabel}.`;
  return { message, sides: [sideOf(field, one), sideOf(otherField, other)], isExact };
}

function compare(
  audit: Audit,
  shareClass: ShareClass,
  pair: Counterpart,
  mine: Statement | undefined,
  theirs: Statement | undefined,
): void {
  if (!mine || !theirs) return;
  const { own, other, link, outward } = pair;
  const circumstances = {
    rounding: mine.rounding ?? theirs.rounding,
    areDatesClose: mine.value !== theirs.value && areClose(mine, theirs),
  };
  const fits = outward
    ? fitAcross(link, other, mine.value, theirs.value, circumstances)
    : fitAcross(link, own, theirs.value, mine.value, circumstances);
  if (fits === undefined) return;
  const rule = mine.document || theirs.document ? 'document.disagrees' : 'standards.disagree';
  audit.weigh(
    shareClass,
    rule,
    own.id,
    fits ? undefined : disagreement(own, mine, other, theirs, link.relation === 'same'),
  );
}

function checkComparisons(audit: Audit, shareClass: ShareClass): void {
  for (const { fields, ifWrong, applies, fault } of COMPARISONS) {
    const own = fields.find(({ standard }) => standard === audit.standard);
    const [one, other] = fields.map(({ standard, id }) => shareClass.records[standard]?.values[id]);
    if (!own || !one || !other || !applies(one, other)) continue;
    const side = (at: 0 | 1, value: string): Side => {
      const field = fieldNamed(fields[at]);
      return sideOf(field, { value }, [{ field, value, ifWrong: ifWrong?.[at] }]);
    };
    const message = fault(one, other);
    audit.weigh(
      shareClass,
      'standards.disagree',
      own.id,
      message ? { message, sides: [side(0, one), side(1, other)], isExact: false } : undefined,
    );
  }
}

/** One side of a sum, as the record states it and as a document prints it. */
function versionsOf(records: ShareClass['records'], parts: FieldName[]): (Statement | undefined)[][] {
  const record = parts[0] && records[parts[0].standard];
  if (!record || !parts.every((part) => inLinkedUnit(fieldNamed(part), record))) return [];
  return [stated, printedIn].map((read) => parts.map((part) => read(record, part)));
}

/** Parts that each differ a little, or swing from year to year, can still add up to another price. */
function compareSum(
  audit: Audit,
  shareClass: ShareClass,
  { title, sides }: Sum,
  one: (Statement | undefined)[],
  other: typeof one,
): void {
  const pairs = one.flatMap((a, index) => (a && other[index] ? { a, b: other[index], index } : []));
  const [first] = pairs;
  const own = sides.flatMap(([main]) => (main?.standard === audit.standard ? main : []))[0];
  const [mainOfOne, mainOfOther] = sides.map(([main]) => main && fieldNamed(main));
  if (!first || pairs.length < 2 || first.a !== one[0] || !own || !mainOfOne || !mainOfOther) return;
  const [as, bs] = [pairs.map(({ a }) => a.value), pairs.map(({ b }) => b.value)];
  const rounding = Decimal.sum(...pairs.map(({ a, b }) => a.rounding ?? b.rounding ?? 0)).toFixed();
  const says = (field: Field, by: Statement, rates: string[]): string =>
    `${shown(field, Decimal.sum(...rates).toFixed())} in ${sourceName(field, by)}`;
  const fits = ratesFit(as, bs, { rounding, areDatesClose: areClose(first.a, first.b) });
  const cellsOf = (parts: FieldName[], values: string[]): Side['cells'] =>
    pairs.flatMap(({ index }, at) =>
      parts[index] ? { field: fieldNamed(parts[index]), value: values[at] ?? '' } : [],
    );
  const fault: Fault = fits
    ? undefined
    : {
        message: `${title} add up to ${says(mainOfOne, first.a, as)}, but to ${says(mainOfOther, first.b, bs)}.`,
        sides: [sideOf(mainOfOne, first.a, cellsOf(sides[0], as)), sideOf(mainOfOther, first.b, cellsOf(sides[1], bs))],
        isExact: false,
      };
  audit.weigh(shareClass, 'standards.sum', own.id, fault);
}

function checkSums(audit: Audit, shareClass: ShareClass): void {
  const { records } = shareClass;
  for (const sum of SUMS)
    for (const one of versionsOf(records, sum.sides[0]))
      for (const other of versionsOf(records, sum.sides[1])) compareSum(audit, shareClass, sum, one, other);
}

/** Only ever warns, so that no record's readiness depends on another record. */
export function checkAcrossStandards(audit: Audit, record: FundRecord, shareClass: ShareClass): void {
  const { records } = shareClass;
  for (const pair of COMPARED[record.standard]) {
    const { own, other } = pair;
    const otherRecord = records[other.standard];
    if (!otherRecord || !inLinkedUnit(own, record) || !inLinkedUnit(other, otherRecord)) continue;
    const [mine, theirs] = [stated(record, own), stated(otherRecord, other)];
    compare(audit, shareClass, pair, mine, theirs);
    compare(audit, shareClass, pair, mine, printedIn(otherRecord, other));
    compare(audit, shareClass, pair, printedIn(record, own), theirs);
  }
  checkComparisons(audit, shareClass);
  checkSums(audit, shareClass);
}

export function checkAgainstDocuments(audit: Audit, record: FundRecord, shareClass: ShareClass): void {
  for (const [id, printed] of Object.entries(record.printed)) {
    const field = fieldOf(record.standard, id);
    const mine = stated(record, field);
    if (!mine || printed.afterEntryCost || !isComparable(field) || !inLinkedUnit(field, record)) continue;
    const fits = agree(field, printed.value, mine.value, printed.rounding);
    audit.weigh(
      shareClass,
      'document.disagrees',
      id,
      fits ? undefined : disagreement(field, printed, field, mine, true),
    );
  }
}
