import Decimal from 'decimal.js';
import { conflictsOf } from '@/lib/record/conflicts';
import type { Settlement } from '@/lib/record/contribution';
import type { Finding } from '@/lib/record/finding';
import { contentIn, scopesOf } from '@/lib/record/scopes';
import { type FundRecord, isClosed, type ShareClass } from '@/lib/record/types';
import { fieldOf, isSameField } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field, StandardId } from '@/lib/standards/types';
import { checkAcrossStandards, checkAgainstDocuments } from './across-standards';
import { Audit } from './audit';
import { type Disagreement, digestOf, isDealtWith, keyOf, keyOfRows, type Side, sourceKey } from './disagreement';
import { COPIED, carried } from './offers';
import { conflictMessage } from './open-questions';
import { finding } from './rules';
import { isFundLevel } from './within-fund';
import { listed, shown } from './wording';

export interface CellEdit {
  isin: string;
  field: Field;
  before: string;
  value: string;
  /** The key of its period or listing, where that may not be the exported one. */
  scope?: string;
}

/** One way to end a dispute, with all that it writes. What a user is shown and what is saved both come from this. */
export interface Choice {
  /** It changes with anything that the choice rests on or writes. */
  id: string;
  label: string;
  effect: string;
  edits: CellEdit[];
  settles: (Settlement & { standard: StandardId })[];
  /** What the same choice is called for other share classes, where it can be made for many at once. */
  forAll?: { group: string; key: string; title: string };
}

/** A finding that two sources disagree, with the ways to settle it. */
export interface Dispute {
  finding: Finding;
  choices: Choice[];
}

const said = (field: Field, value: string): string => (value === '' ? 'a blank' : shown(field, value));

function choiceOf(restsOn: unknown, choice: Omit<Choice, 'id'>): Choice {
  const writes = choice.edits.map(({ isin, field, before, value }) => [isin, field.code, before, value]);
  return { ...choice, id: digestOf([restsOn, choice.label, writes, choice.settles]) };
}

function disagreementsOf(shareClass: ShareClass, today: string): Disagreement[] {
  if (isClosed(shareClass, today)) return [];
  return Object.values(shareClass.records).flatMap((record) => {
    const audit = new Audit(record.standard, today, () => {});
    checkAgainstDocuments(audit, record, shareClass);
    checkAcrossStandards(audit, record, shareClass);
    return audit.disagreements;
  });
}

/** The edits that make the loser say what the winner does, or undefined if its fields cannot take that. */
function editsFor({ isin, records }: ShareClass, winner: Side, loser: Side): CellEdit[] | undefined {
  const edits = loser.cells.flatMap(({ field, value: before, ifWrong }, at) => {
    // A document cannot be edited, but the cell that it filled can.
    if (loser.isDocument && !records[field.standard]?.fromDocument.includes(field.id)) return [];
    const from = winner.cells[at];
    const pair = COPIED[field.standard].find(
      ({ own, other }) => own.id === field.id && isSameField(other, from?.field),
    );
    const across = from && (isSameField(from.field, field) ? from.value : pair && carried(pair, from.value));
    return { isin, field, before, value: ifWrong ?? across };
  });
  const possible = edits.filter((edit): edit is CellEdit => edit.value !== undefined);
  if (possible.length < edits.length) return loser.isDocument ? [] : undefined;
  return possible.filter(({ before, value }) => before !== value);
}

function withEdits(shareClass: ShareClass, edits: CellEdit[]): ShareClass {
  const records = { ...shareClass.records };
  for (const { field, value } of edits) {
    const record = records[field.standard] as FundRecord;
    const { [field.id]: _, ...others } = record.values;
    const values = value === '' ? others : { ...others, [field.id]: value };
    records[field.standard] = { ...record, values, fromDocument: record.fromDocument.filter((id) => id !== field.id) };
  }
  return { ...shareClass, records };
}

const opponentOf = (side: Side, { sides }: Disagreement): Side | undefined =>
  sides.some((it) => sourceKey(it) === sourceKey(side))
    ? sides.find((it) => sourceKey(it) !== sourceKey(side))
    : undefined;

const isCellIn = ({ field }: { field: Field }, cells: { field: Field }[]): boolean =>
  cells.some((other) => isSameField(other.field, field));

const leaving = ({ sides, finding: { standard } }: Disagreement): Choice['settles'][number] => ({
  standard,
  key: keyOf(sides),
  take: 'both',
});

/** An overruled document stays as it is printed, so what it still contradicts of the chosen value is left standing. */
function overruling(after: Disagreement[], winner: Side, document: Side, edits: CellEdit[]): Choice['settles'] {
  const isWinning = ({ cells }: Side): boolean =>
    cells.some((cell, at) => isCellIn(cell, edits) || cell.value === winner.cells[at]?.value);
  const left = after.filter((it) => {
    const other = opponentOf(document, it);
    return other && isWinning(other);
  });
  return [...new Map(left.map(leaving).map((settlement) => [settlement.key, settlement])).values()];
}

function effectOf(edits: CellEdit[], loser: Side): string {
  const writes = edits.map(
    ({ field, value }) => `${field.label} in your ${STANDARDS[field.standard].recordName} to ${said(field, value)}`,
  );
  const sets = edits.length > 0 ? `Sets ${listed(writes)}.` : 'Your data stays.';
  return loser.isDocument ? `${sets} What ${loser.name} says is set aside.` : sets;
}

function figureOf({ cells }: Side): string {
  const [first] = cells;
  if (!first) return '';
  return said(first.field, cells.length > 1 ? Decimal.sum(...cells.map(({ value }) => value)).toFixed() : first.value);
}

function choicesFor(shareClass: ShareClass, it: Disagreement, all: Disagreement[], today: string): Choice[] {
  const { sides, isExact } = it;
  const group = sides.map(sourceKey).sort().join(' ');
  const taking = sides.flatMap((winner, at): Choice | [] => {
    const loser = sides[1 - at] as Side;
    const own = editsFor(shareClass, winner, loser);
    if (!own) return [];
    // The same fact in a third standard follows, or settling this would only move the finding there.
    const others = isExact ? all.flatMap((other) => (other.isExact && opponentOf(winner, other)) || []) : [];
    const further = others.flatMap((other) => (other.isDocument ? [] : (editsFor(shareClass, winner, other) ?? [])));
    const edits = [...own, ...further].filter((edit, index, list) => !isCellIn(edit, list.slice(0, index)));
    const after = loser.isDocument ? disagreementsOf(withEdits(shareClass, edits), today) : [];
    return choiceOf(keyOf(sides), {
      label: `Take ${winner.name}’s ${figureOf(winner)}`,
      effect: effectOf(edits, loser) + (isExact ? '' : ' The fields are not defined alike.'),
      edits,
      settles: overruling(after, winner, loser, edits),
      forAll: { group, key: sourceKey(winner), title: `Take what ${winner.name} says, not ${loser.name}` },
    });
  });
  if (isExact && taking.length === 2) return taking;
  const both = {
    label: 'Both are right',
    effect: 'Nothing changes. You are asked again if either value does.',
    edits: [],
    settles: [leaving(it)],
    forAll: { group, key: 'both', title: `Both ${sides[0].name} and ${sides[1].name} are right` },
  };
  return [...taking, choiceOf(keyOf(sides), both)];
}

function conflictDisputes(record: FundRecord): Dispute[] {
  const { standard } = record;
  return conflictsOf(record).map((conflict) => {
    const field = fieldOf(standard, conflict.id);
    const { key } = conflict;
    const choices = (['kept', 'offered'] as const).map((take) =>
      choiceOf(key, {
        label: `${take === 'kept' ? 'Keep' : 'Take'} ${said(field, conflict[take].value)}`,
        effect: 'It stays so until either source says something new.',
        edits: [],
        settles: [{ standard, key, take }],
      }),
    );
    return { finding: finding('record.conflict', field, conflictMessage(field, conflict)), choices };
  });
}

/** A share class's disagreements with documents, between its standards, and between the files of one standard. */
export function disputesOf(shareClass: ShareClass, today: string): Dispute[] {
  const all = disagreementsOf(shareClass, today);
  return [
    ...all.map((it) => ({ finding: it.finding, choices: choicesFor(shareClass, it, all, today) })),
    ...Object.values(shareClass.records).flatMap(conflictDisputes),
  ];
}

/** The choice between the rows of one file, while the value that was kept is in use. */
export function rowDisputeOf({ isin, records }: ShareClass, found: Finding): Dispute | undefined {
  const { standard, fieldId, rows } = found;
  const record = records[standard];
  if (!rows || !record || isDealtWith(found, record)) return undefined;
  const scope = rows.scope ? scopesOf(record).find(({ name }) => name === rows.scope)?.key : undefined;
  const before = contentIn(record, fieldId, scope);
  if ((rows.scope && scope === undefined) || before !== rows.sides[0]?.value) return undefined;
  const [field, key] = [fieldOf(standard, fieldId), keyOfRows(found)];
  const cell = rows.scope ? `${field.label} for ${rows.scope}` : field.label;
  const choices = rows.sides.map(({ value, place }, at) =>
    choiceOf(key, {
      label: `${at === 0 ? 'Keep' : 'Take'} ${said(field, value)}`,
      effect: at === 0 ? `${cell} stays as in ${place}.` : `Sets ${cell} as in ${place}.`,
      edits: at === 0 ? [] : [{ isin, field, before, value, scope }],
      settles: [{ standard, key, take: 'both' }],
    }),
  );
  return { finding: found, choices };
}

/** The facts about a fund on which this record disagrees with those of the fund's other share classes. */
export function fundDisputesOf(record: FundRecord, ofFund: FundRecord[]): Dispute[] {
  return Object.entries(record.values).flatMap(([id, own]) => {
    const field = fieldOf(record.standard, id);
    const stated = isFundLevel(field)
      ? ofFund.flatMap(({ isin, values }) => (values[id] ? { isin, before: values[id] } : []))
      : [];
    const values = [...new Set([own, ...stated.map(({ before }) => before)])];
    if (values.length < 2) return [];
    const choices = values.map((value) => {
      const edits = stated.filter(({ before }) => before !== value).map((it) => ({ ...it, field, value }));
      const which = edits.length > 3 ? `${edits.length} share classes` : listed(edits.map(({ isin }) => isin));
      return choiceOf(id, { label: `Take ${said(field, value)}`, effect: `Sets it for ${which}.`, edits, settles: [] });
    });
    const message = `${field.label}: the fund's share classes say ${listed(values.map((value) => said(field, value)))}.`;
    return { finding: finding('fund.disagrees', field, message), choices };
  });
}
