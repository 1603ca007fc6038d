import type { ColumnPlan, ImportPlan, ImportSettings, TablePlan } from '@/lib/map/plan';
import type { ColumnChoice } from '@/lib/map/types';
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
  if (later.target !== undefined && !isSameField(later.target, mapping.target)) return later;
  // Values that were confirmed or read anew under one reading must be judged again under another.
  const isReadAnew = [later.scale, later.dateOrder, later.decimalMark].some(Boolean);
  const given = Object.entries(later).filter(([, value]) => value !== undefined);
  return { ...earlier, ...(isReadAnew && { confirmed: undefined, heldAs: undefined }), ...Object.fromEntries(given) };
}

/** The settings with one more choice. It takes its field from any column of the table that was given it before. */
export function withChoice(
  settings: ImportSettings,
  { table, column }: PlacedColumn,
  choice: ColumnChoice,
): ImportSettings {
  const neighbours = new Set(table.columns.map(({ name }) => name));
  const kept = settings.choices.filter(
    (other) =>
      other.column !== column.name &&
      !(neighbours.has(other.column) && isSameField(other.choice.target, choice.target)),
  );
  return {
    ...settings,
    choices: [...kept, { column: column.name, choice: laterChoice(column, choiceFor(settings, column), choice) }],
  };
}
