import type { SourceColumn } from '@/lib/read/source';
import { fieldNamed, isSameField } from '@/lib/standards/fields';
import type { FieldName, StandardId } from '@/lib/standards/types';
import { headerOf, isSameHeader } from './header-drift';
import type { ColumnChoice, ColumnMapping, SavedMapping } from './types';

export { isSameLayout } from './header-drift';

/** The fields that a column fills, its target first. */
export const fieldsOf = ({ target, also }: ColumnMapping): FieldName[] => (target ? [target, ...also] : []);

/** A column's mapping as it would be if no other column had been given its fields. */
export const undisplaced = (mapping: ColumnMapping): ColumnMapping => mapping.displaced ?? mapping;

function chosen(mapping: ColumnMapping, choice: ColumnChoice): ColumnMapping {
  const { target, also, confidence = 1 } = choice;
  if (target === undefined) return also ? { ...mapping, also } : mapping;

  const { hint, assumption: _assumption, lostTo: _lostTo, ...rest } = mapping;
  const unchanged = isSameField(target, mapping.target);
  const former = mapping.target ? [{ target: mapping.target, confidence: mapping.confidence }] : [];
  return {
    ...rest,
    ...(unchanged && hint && { hint }),
    target,
    also: target ? (also ?? (unchanged ? mapping.also : [])) : [],
    confidence,
    method: 'user',
    official: unchanged && mapping.official,
    reason: target ? 'Chosen by a user.' : 'A user chose no field.',
    suggestions: [...former, ...mapping.suggestions].filter((other) => !isSameField(other.target, target)).slice(0, 3),
  };
}

/** Takes from a column the fields that a user gave to another. It remembers them, to get them back. */
export function displaced(mapping: ColumnMapping, winner: ColumnMapping): ColumnMapping {
  const isTaken = (field: FieldName): boolean => fieldsOf(winner).some((taken) => isSameField(taken, field));
  if (!mapping.target || !fieldsOf(mapping).some(isTaken)) return mapping;
  if (!isTaken(mapping.target))
    return { ...mapping, also: mapping.also.filter((field) => !isTaken(field)), displaced: undisplaced(mapping) };
  return {
    target: null,
    also: [],
    confidence: mapping.suggestions[0]?.confidence ?? 0,
    method: 'none',
    official: false,
    reason: `A user gave ${fieldNamed(mapping.target).label} to another column. This one gets it back when it is free.`,
    suggestions: mapping.suggestions,
    displaced: undisplaced(mapping),
  };
}

/** Gives displaced columns those of their fields that no other column has any more, the surest column first. */
function withFreeFields(mappings: ColumnMapping[]): ColumnMapping[] {
  const waiting = mappings
    .flatMap(({ displaced: former }, index) => (former ? { former, index } : []))
    .sort((a, b) => b.former.confidence - a.former.confidence);
  return waiting.reduce(
    (current, { former, index }) => current.with(index, current.toSpliced(index, 1).reduce(displaced, former)),
    mappings,
  );
}

/** One table's mappings after a user's choices. Where two name one field, the later in `order` keeps it. */
export function applyChoices(
  mappings: ColumnMapping[],
  choices: (ColumnChoice | undefined)[],
  order: number[] = [...choices.keys()],
): ColumnMapping[] {
  const afterChoices = order.reduce((current, index) => {
    const [mapping, choice] = [current[index], choices[index]];
    if (!mapping || !choice || (choice.target === undefined && !choice.also)) return current;
    const winner = chosen(choice.target === undefined && !mapping.target ? mapping : undisplaced(mapping), choice);
    return current.map((other, at) => (at === index ? winner : displaced(other, winner)));
  }, mappings);
  return withFreeFields(afterChoices);
}

/** What to remember of a choice about the column at `index`. How one file's held cells were read is no part of it. */
export function savedMappingFor(
  columns: Pick<SourceColumn, 'header' | 'headerRows'>[],
  index: number,
  standard: StandardId,
  { heldAs: _heldAs, ...choice }: ColumnChoice,
): SavedMapping {
  const layout = columns.map(headerOf);
  const header = layout[index] ?? '';
  const occurrence = layout.slice(0, index).filter((earlier) => isSameHeader(earlier, header)).length;
  return { standard, header, occurrence, layout, choice };
}
