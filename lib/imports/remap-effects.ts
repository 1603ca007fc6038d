import type { Database } from '@/db/database';
import { digestOf } from '@/lib/check/disagreement';
import type { MappingEdit, MappingEffects } from '@/lib/contract/endpoints/mappings';
import { HubError } from '@/lib/contract/error';
import { displayValue } from '@/lib/convert/display';
import { fieldsOf } from '@/lib/map/choices';
import type { ColumnPlan } from '@/lib/map/plan';
import type { ColumnChoice, ColumnMapping } from '@/lib/map/types';
import { fieldRefOf } from '@/lib/share-classes/views/fields';
import { fieldNamed, isSameField } from '@/lib/standards/fields';
import type { FieldName } from '@/lib/standards/types';
import { mappingsUnder, type PlacedColumn, withChoice } from './run/choices';
import type { ImportRow } from './stored-import';
import { type StrandedEdit, strandedEdits } from './stranded-edits';
import { readingView } from './views/mappings';

const EXAMPLES = 3;

interface ColumnField {
  column: string;
  field: FieldName;
}

/** What a choice about one column does beyond that column. The preview shows this, and saving acts on it. */
export interface RemapEffects {
  displaced: ColumnField[];
  restored: ColumnField[];
  edits: StrandedEdit[];
}

const onlyIn = (one?: ColumnMapping, other?: ColumnMapping): FieldName[] =>
  (one ? fieldsOf(one) : []).filter((field) => !other || !fieldsOf(other).some((it) => isSameField(it, field)));

export async function effectsOf(
  tx: Database,
  row: ImportRow,
  placed: PlacedColumn,
  choice: ColumnChoice,
): Promise<RemapEffects> {
  const { columns } = placed.table;
  const before = columns.map(({ mapping }) => mapping);
  const after = mappingsUnder(withChoice(row.settings, placed, choice), columns, before);
  const differences = (one: ColumnMapping[], other: ColumnMapping[]): ColumnField[] =>
    columns.flatMap((column, at) =>
      column === placed.column ? [] : onlyIn(one[at], other[at]).map((field) => ({ column: column.name, field })),
    );
  const index = columns.indexOf(placed.column);
  const from = placed.column.mapping.target;
  const isLeft = from && onlyIn(before[index], after[index]).some((field) => isSameField(field, from));
  return {
    displaced: differences(before, after),
    restored: differences(after, before),
    edits: isLeft ? await strandedEdits(tx, row, from, after[index]?.target ?? null) : [],
  };
}

export const problemIn = (edits: StrandedEdit[]): string | undefined =>
  edits.flatMap(({ isin, moved }) => ('problem' in moved ? `${isin}: ${moved.problem}` : []))[0];

function movedText({ moved }: StrandedEdit): string | null {
  if ('problem' in moved) return null;
  const { field, converted } = moved;
  if (!('value' in converted)) return '';
  return displayValue(field, converted.value) + (converted.state === 'held' ? ' (held)' : '');
}

const stateOfEdits = (edits: StrandedEdit[]): string =>
  digestOf(edits.map(({ isin, field, shown }) => [isin, field.id, shown]));

export function effectsView({ displaced, restored, edits }: RemapEffects): MappingEffects {
  const view = ({ column, field }: ColumnField): MappingEffects['displaced'][number] => ({
    column,
    field: fieldRefOf(field),
  });
  return {
    displaced: displaced.map(view),
    restored: restored.map(view),
    edits: {
      count: edits.length,
      state: stateOfEdits(edits),
      examples: edits
        .slice(0, EXAMPLES)
        .map((edit) => ({ isin: edit.isin, value: edit.shown, moved: movedText(edit) })),
      unmovable: problemIn(edits) ?? null,
    },
  };
}

const READING_PARTS = { scale: 'scale', date_order: 'date order', decimal_mark: 'decimal mark' } as const;

const isSameList = (one: string[], other: string[]): boolean =>
  one.toSorted().join('\n') === other.toSorted().join('\n');

/** How the column differs from what the user saw, in words. */
function columnClash(column: ColumnPlan, expected: NonNullable<MappingEdit['expected']>): string | undefined {
  const { mapping, outlets, question } = column;
  const fields = fieldsOf(mapping).map(fieldNamed);
  const labels = fields.map(({ label }) => label).join(' and ') || 'no field';
  if (expected.fields && expected.fields.join() !== fields.map(({ code }) => code).join())
    return `is now mapped to ${labels}`;
  const reading = readingView(outlets[0]?.reading ?? {});
  for (const part of Object.keys(READING_PARTS) as (keyof typeof READING_PARTS)[]) {
    if (expected.reading && expected.reading[part] !== reading[part])
      return `is now read with the ${READING_PARTS[part]} "${reading[part] ?? 'of its values'}"`;
  }
  const translations = Object.entries(reading.translations ?? {}).map((pair) => pair.join(' as '));
  const seen = Object.entries(expected.reading?.translations ?? {}).map((pair) => pair.join(' as '));
  if (expected.reading && !isSameList(translations, seen))
    return `now reads ${translations.join(', ') || 'no word anew'}`;
  if (expected.question !== undefined && expected.question !== question?.text)
    return `has had its question answered, and is read into ${labels}. ${outlets[0]?.reading.reason ?? ''}`;
  return undefined;
}

/** Refuses a choice that was made on another state of the import. A caller who sends nothing is not checked. */
export function mustBeAsSeen({ expected }: MappingEdit, column: ColumnPlan, { displaced, edits }: RemapEffects): void {
  if (!expected) return;
  const refusal = (clash: string): HubError =>
    new HubError(409, `Something changed in the meantime: ${clash.replace(/\.?\s*$/, '.')} Nothing was saved.`);
  const clash = columnClash(column, expected);
  if (clash) throw refusal(`"${column.name}" ${clash}`);
  const unseen = displaced.find((lost) => expected.displaced?.includes(lost.column) === false);
  if (unseen) throw refusal(`"${unseen.column}" now fills ${fieldNamed(unseen.field).label}, and would lose it`);
  if (expected.edits !== undefined && expected.edits !== stateOfEdits(edits)) {
    const listed = edits.slice(0, EXAMPLES).map(({ isin, shown }) => `${shown || 'a blank'} for ${isin}`);
    throw refusal(
      `the edits of "${column.name}" are now ${listed.join(', ') || 'gone'}${edits.length > EXAMPLES ? ', and more' : ''}`,
    );
  }
}
