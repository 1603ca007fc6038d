import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field, StandardId } from '@/lib/standards/types';
import { advance, applyContribution, type Step } from './apply';
import { conflictsOf } from './conflicts';
import { type Contribution, contentOf, type Entry, withOnly } from './contribution';
import { inForce } from './fold';
import { groupOf } from './groups';
import { contentIn, partOf } from './scopes';
import { emptyRecord, type FundRecord } from './types';

/** What one contribution did to one field. */
export interface Mention<T> {
  entry: T;
  /** The row that has the cell, and the id under which it has it. */
  contribution: Contribution;
  id: string;
  /** The key of its period or listing. */
  scope?: string;
  /** The date that was stated for it. */
  date?: string;
  effect: 'applied' | 'repeated' | 'not_applied';
  /** Why it was not applied, or why it changed a cell that it doesn't have. */
  reason?: string;
  /** The present value comes from here. */
  current?: true;
}

type Found = Omit<Mention<never>, 'entry'> & { position?: number };

/** An EPT's narrative may have been given with its language or without. */
function cellTest(field: Field): (id: string) => boolean {
  if (!STANDARDS[field.standard].roles.language) return (id) => id === field.id;
  return (id) =>
    field.qualifier ? id === field.id || id === field.baseId : fieldOf(field.standard, id).baseId === field.id;
}

function mentionsIn(record: FundRecord, { placements, changes }: Step, isCell: (id: string) => boolean): Found[] {
  return placements.flatMap(({ row, ids, stamp, scope, refusals }) =>
    ids.filter(isCell).flatMap((id): Found | [] => {
      const found = { contribution: row, id, scope, date: stamp.date, position: stamp.position };
      const content = contentOf(row, id);
      if (content !== (record.stated?.[id] ?? contentIn(record, id, scope)))
        return { ...found, effect: 'not_applied', reason: refusals.get(id) ?? 'Another row of the file was kept.' };
      if (row.kind === 'edit' || changes.some((change) => change.id === id && change.scope === scope))
        return { ...found, effect: 'applied' };
      return content === '' ? [] : { ...found, effect: 'repeated' };
    }),
  );
}

/** What a contribution did to a cell that it doesn't have: a settled conflict, or a date that moved with its values. */
function sideEffect(record: FundRecord, contribution: Contribution, id: string, scope?: string): Found {
  const cell = withOnly({ ...contribution, ...partOf(record, id, scope) }, [id]);
  const isDate = groupOf(record.standard, id).date === id;
  const reason = isDate ? 'The date moved with its values.' : 'The row replaced its whole section.';
  return { contribution: cell, id, scope, effect: 'applied', reason: contribution.settles ? undefined : reason };
}

/** Replays one standard's history up to `today`, and gives what spoke of these cells in that period or listing. */
function replay<T extends Entry>(
  { isin, standard, scope, fieldId }: { isin: string; standard: StandardId; scope?: string; fieldId?: string },
  isCell: (id: string) => boolean,
  entries: T[],
  today: string,
): Record<'mentions' | 'applied', Mention<T>[]> {
  const record = emptyRecord(standard, isin);
  const mentions: Mention<T>[] = [];
  /** In the order in which they took effect. */
  const applied: Mention<T>[] = [];

  /** A row's blank may let in what an earlier PDF had offered in vain. */
  const creditDocuments = ({ changes }: Step): void => {
    for (const change of changes.filter(({ id }) => isCell(id) && record.fromDocument.includes(id))) {
      const offer = mentions.findLast(
        ({ id, contribution }) =>
          id === change.id && contribution.kind === 'document' && contentOf(contribution, id) === change.after,
      );
      if (offer) applied.push(Object.assign(offer, { effect: 'applied', reason: undefined }));
    }
  };

  const comeDue = (day: string): void => {
    while (record.pending?.[0] && record.pending[0].from <= day) {
      const [step] = advance(record, record.pending[0].from);
      for (const { position, ...found } of step ? mentionsIn(record, step, isCell) : []) {
        const waited = mentions.findLast(
          ({ entry, id, contribution }) =>
            entry.source.position === position &&
            id === found.id &&
            contentOf(contribution, id) === contentOf(found.contribution, id),
        );
        if (!waited || (waited.effect === 'applied' && found.effect !== 'applied')) continue;
        Object.assign(waited, { reason: undefined }, found);
        if (found.effect === 'applied') applied.push(waited);
      }
      if (step) creditDocuments(step);
    }
  };

  for (const entry of inForce(entries)) {
    const { contribution, source } = entry;
    comeDue(source.day);
    const keys = new Set(contribution.settles?.map(({ key }) => key));
    const isSettling = keys.size > 0 && conflictsOf(record).some(({ key, id }) => keys.has(key) && isCell(id));
    const step = applyContribution(record, entry);
    const found = mentionsIn(record, step, isCell);
    const unexplained = step.changes.filter(
      (change) => isCell(change.id) && !found.some(({ id, scope: key }) => id === change.id && key === change.scope),
    );
    found.push(...unexplained.map((change) => sideEffect(record, contribution, change.id, change.scope)));
    if (fieldId && isSettling && found.length === 0)
      found.push({ ...sideEffect(record, contribution, fieldId, scope), effect: 'repeated' });
    for (const { position: _, ...rest } of found) {
      const mention = { ...rest, entry };
      mentions.push(mention);
      if (mention.effect === 'applied') applied.push(mention);
    }
    if (contribution.kind === 'row') creditDocuments(step);
  }
  comeDue(today);

  const isWanted = (mention: Mention<T>): boolean =>
    mention.scope === undefined || mention.scope === (scope ?? record.scope);
  return { mentions: mentions.filter(isWanted), applied: applied.filter(isWanted) };
}

/**
 * The contributions that spoke of the field, oldest first.
 * For a field of a period or listing, those of the one with this key, else of the one that is exported.
 */
export function lineageOf<T extends Entry>(
  { isin, field, scope }: { isin: string; field: Field; scope?: string },
  entries: T[],
  today: string,
): Mention<T>[] {
  const target = { isin, standard: field.standard, scope, fieldId: field.id };
  const { mentions, applied } = replay(target, cellTest(field), entries, today);
  const current = applied.at(-1);
  if (current) current.current = true;
  return mentions;
}

/** For each cell of a record, by id, the entry that its present content comes from. */
export function originsOf<T extends Entry>(
  target: { isin: string; standard: StandardId; scope?: string },
  entries: T[],
  today: string,
): Map<string, T> {
  return new Map(replay(target, () => true, entries, today).applied.map(({ id, entry }) => [id, entry]));
}
