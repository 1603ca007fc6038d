import { applyChoices } from '@/lib/map/choices';
import type { ColumnPlan, ImportPlan, ImportSettings, TablePlan } from '@/lib/map/plan';
import type { ColumnChoice, ColumnMapping } from '@/lib/map/types';
import { isSameField } from '@/lib/standards/fields';

export interface PlacedColumn {
  table: TablePlan;
  column: ColumnPlan;
}

/** The column with this unique name, else the first with this header. */
export function findColumn({ tables }: ImportPlan, name: string): PlacedColumn | undefined {
  const all = tables.flatMap((table) => table.columns.map((column) => ({ table, column })));
  return all.find(({ column }) => column.name === name) ?? all.find(({ column }) => column.header === name);
}

export const choiceFor = ({ choices }: ImportSettings, { name }: ColumnPlan): ColumnChoice | undefined =>
  choices.find(({ column }) => column === name)?.choice;

function laterChoice({ mapping }: ColumnPlan, earlier: ColumnChoice | undefined, later: ColumnChoice): ColumnChoice {
  // What was said about reading one field says nothing about another.
  if (later.target !== undefined && !isSameField(later.target, (mapping.displaced ?? mapping).target)) return later;
  // Values that were confirmed or read anew under one reading must be judged again under another.
  const isReadAnew = [later.scale, later.dateOrder, later.decimalMark].some(Boolean);
  const given = Object.entries(later).filter(([, value]) => value !== undefined);
  return { ...earlier, ...(isReadAnew && { confirmed: undefined, heldAs: undefined }), ...Object.fromEntries(given) };
}

/** The settings with one more choice. Choices of a field are kept in the order in which they were made. */
export function withChoice(settings: ImportSettings, { column }: PlacedColumn, choice: ColumnChoice): ImportSettings {
  const entry = { column: column.name, choice: laterChoice(column, choiceFor(settings, column), choice) };
  const at = settings.choices.findIndex((other) => other.column === column.name);
  const isReadingOnly = at >= 0 && choice.target === undefined && !choice.also;
  const others = settings.choices.filter((_, index) => index !== at);
  return { ...settings, choices: isReadingOnly ? settings.choices.with(at, entry) : [...others, entry] };
}

/** One table's mappings with the import's choices over them. */
export function mappingsUnder(
  { choices }: ImportSettings,
  columns: Pick<ColumnPlan, 'name'>[],
  mappings: ColumnMapping[],
): ColumnMapping[] {
  const names = columns.map(({ name }) => name);
  return applyChoices(
    mappings,
    names.map((name) => choices.find(({ column }) => column === name)?.choice),
    choices.map(({ column }) => names.indexOf(column)),
  );
}
