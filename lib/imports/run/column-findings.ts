import { finding } from '@/lib/check/rules';
import { createConverter } from '@/lib/convert/converter';
import type { Converted } from '@/lib/convert/types';
import type { ColumnPlan, TablePlan } from '@/lib/map/plan';
import { labelOf, wordsOf } from '@/lib/map/words';
import { type Cell, cellText } from '@/lib/read/source';
import { REFERENCE } from '@/lib/read/table/isin-words';
import type { Finding } from '@/lib/record/finding';
import { fieldNamed, isSameField } from '@/lib/standards/fields';
import { quoted } from './cell-findings';

// What a file leaves open about a whole column. It is reported in each row that it matters to, until a user decides.

type RowCheck = (cells: Cell[], place: () => string) => Finding | undefined;

const isDecided = ({ mapping: { method } }: ColumnPlan): boolean => method === 'user' || method === 'saved';

/** Whether a visible column with the same header might as well have had the field of the one that is used. */
function isTwin(columns: ColumnPlan[], usedAt: number, at: number): boolean {
  const [used, other, left] = [columns[usedAt], columns[at], columns[at - 1]];
  if (!used || !other?.header || other.hidden || isDecided(other) || at === usedAt) return false;
  const { target, suggestions, lostTo } = other.mapping;
  const isRival = target
    ? at > usedAt && suggestions.some((suggestion) => isSameField(suggestion.target, used.mapping.target))
    : lostTo === used.letter;
  if (!isRival || labelOf(other) !== labelOf(used)) return false;
  // After "Benchmark", a second "ISIN" or "Name" is the benchmark's.
  return at - 1 === usedAt || !wordsOf(left?.header ?? '').some((word) => REFERENCE.test(word));
}

const readingOf = (converted: Converted, cell: Cell): string =>
  'value' in converted ? converted.value : converted.state === 'invalid' ? cellText(cell) : '';

function checksOf(column: ColumnPlan, index: number, { columns, transposed }: TablePlan): RowCheck[] {
  const { mapping, outlets, header, letter } = column;
  const [outlet] = outlets;
  if (!outlet || isDecided(column)) return [];
  const field = fieldNamed(outlet.target);

  const ofTwins = columns.flatMap((other, at): RowCheck | [] => {
    if (!isTwin(columns, index, at)) return [];
    const convert = createConverter(field, outlet.reading, column);
    const both = `${transposed ? 'Rows' : 'Columns'} ${letter} and ${other.letter} are both headed ${quoted(header)}`;
    return (cells, place) => {
      const [used = '', unused = ''] = [cells[index], cells[at]];
      const passedOver = readingOf(convert(unused), unused);
      if (passedOver === '' || passedOver === readingOf(convert(used), used)) return undefined;
      const taken = `${cellText(used) ? quoted(cellText(used)) : 'the blank'} of ${letter} was taken as ${field.label}`;
      return finding('column.repeated', field, `${both}. In ${place()}, ${taken}, not ${quoted(cellText(unused))}.`);
    };
  });
  if (!mapping.assumption) return ofTwins;
  const assumed = finding(
    'column.assumed',
    field,
    `${quoted(header)} was taken as ${field.label}. ${mapping.assumption}`,
  );
  return [...ofTwins, (cells) => (cells[index] ? assumed : undefined)];
}

/** Most tables have none. */
export const columnChecks = (table: TablePlan): RowCheck[] =>
  table.columns.flatMap((column, index) => checksOf(column, index, table));
