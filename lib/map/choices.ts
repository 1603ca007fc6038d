import type { SourceColumn } from '@/lib/read/source';
import { isSameField } from '@/lib/standards/fields';
import type { StandardId } from '@/lib/standards/types';
import { headerOf, isSameHeader } from './header-drift';
import type { ColumnChoice, ColumnMapping, SavedMapping } from './types';

export { isSameLayout } from './header-drift';

function chosen(mapping: ColumnMapping, choice: ColumnChoice): ColumnMapping {
  const { target, also, confidence = 1 } = choice;
  if (target === undefined) return also ? { ...mapping, also } : mapping;

  const { hint, ...rest } = mapping;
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

/** Takes from a column the fields that a user gave to another. */
export function displaced(mapping: ColumnMapping, winner: ColumnMapping): ColumnMapping {
  const isTaken = (field: ColumnMapping['target']): boolean =>
    [winner.target, ...winner.also].some((taken) => isSameField(taken, field));
  const also = mapping.also.filter((field) => !isTaken(field));
  if (!isTaken(mapping.target)) return { ...mapping, also };
  return {
    target: null,
    also: [],
    confidence: mapping.suggestions[0]?.confidence ?? 0,
    method: 'none',
    official: false,
    reason: 'A user gave its field to another column.',
    suggestions: mapping.suggestions,
  };
}

/** One table's mappings after a user's choices. Where two choices name one field, the later column keeps it. */
export function applyChoices(mappings: ColumnMapping[], choices: (ColumnChoice | undefined)[]): ColumnMapping[] {
  return choices.reduce((current, choice, index) => {
    const mapping = mappings[index];
    if (!mapping || !choice || (choice.target === undefined && !choice.also)) return current;
    const winner = chosen(choice.target === undefined ? (current[index] ?? mapping) : mapping, choice);
    return current.map((other, at) => (at === index ? winner : displaced(other, winner)));
  }, mappings);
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
