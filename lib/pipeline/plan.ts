import { currencyBeside } from '@/lib/convert/kinds/amount-currency';
import { questionFor } from '@/lib/convert/question';
import { decideReading } from '@/lib/convert/reading';
import type { ColumnProfile, Question, Reading, TableProfile } from '@/lib/convert/types';
import { applyChoices } from '@/lib/map/choices';
import type { ColumnChoice, ColumnMapping, EnhancementLevel, FileMapping } from '@/lib/map/types';
import { cut } from '@/lib/read/cut';
import { cellText, type DocumentKind, type FileFormat, type Source, type SourceColumn } from '@/lib/read/source';
import { fieldNamed, nameOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { FieldName, StandardId } from '@/lib/standards/types';
import type { Survey } from './survey';

const SAMPLES = 5;
const SAMPLE_LENGTH = 100;

/** Everything that a user can say about an import. With its file, this is enough to run it again. */
export interface ImportSettings {
  /** The data type that the user chose, or null to detect it. */
  standard: StandardId | null;
  threshold: number;
  qualityThreshold: number;
  level: EnhancementLevel;
  /** Overrides the rule that only a blank under an official header clears. */
  blankCells?: 'keep' | 'erase';
  /** Apply rows that are older than their records. */
  insist?: boolean;
  /** ISINs that a user has removed since, which running again must not bring back. */
  removed?: string[];
  /** By the column's unique name. */
  choices: { column: string; choice: ColumnChoice }[];
}

export const DEFAULT_SETTINGS: ImportSettings = {
  standard: null,
  threshold: 0.7,
  qualityThreshold: 80,
  level: 'moderate',
  choices: [],
};

export interface ColumnPlan extends SourceColumn {
  mapping: ColumnMapping;
  /** The fields that the column fills: its target, the further ones, and the currency of its amounts. */
  outlets: { target: FieldName; reading: Reading }[];
  samples: string[];
  question?: Question;
}

export interface TablePlan {
  sheet: string | null;
  transposed?: boolean;
  rows: number;
  columns: ColumnPlan[];
}

/** How a file is read. Plain data, stored with the import. */
export interface ImportPlan {
  format: FileFormat;
  document?: DocumentKind;
  standard: StandardId;
  tables: TablePlan[];
  skipped: Source['skipped'];
  modelNote?: string;
}

function planColumn(
  profile: ColumnProfile,
  table: TableProfile,
  mapping: ColumnMapping,
  choice?: ColumnChoice,
): ColumnPlan {
  const outlets = (mapping.target ? [mapping.target, ...mapping.also] : []).map((target) => ({
    target,
    reading: decideReading(profile, fieldNamed(target), {
      official: mapping.official,
      table,
      choice,
      hint: mapping.hint,
    }),
  }));
  return {
    ...profile.column,
    mapping,
    outlets,
    samples: profile.values.slice(0, SAMPLES).map(({ cell }) => cut(cellText(cell), SAMPLE_LENGTH)),
    question: outlets.map(({ target, reading }) => questionFor(profile, fieldNamed(target), reading)).find(Boolean),
  };
}

/** Where no column holds the currency of some amounts, their own column fills that field too. */
function addCurrencies(columns: ColumnPlan[], table: TableProfile): void {
  columns.forEach(({ mapping: { target }, outlets }, c) => {
    const profile = table.columns[c];
    const beside = target && profile && currencyBeside(profile, fieldNamed(target));
    if (!beside || columns.some((other) => other.outlets.some((outlet) => outlet.target.id === beside.field.id)))
      return;
    outlets.push({ target: nameOf(beside.field), reading: beside.reading });
  });
}

/** Puts the user's choices over the matcher's mapping, and decides how each mapped column is read. */
export function planImport({ source, profiles }: Survey, mapped: FileMapping, settings: ImportSettings): ImportPlan {
  const chosen = new Map(settings.choices.map(({ column, choice }) => [column, choice]));
  const tables = profiles.map((table, t): TablePlan => {
    const choices = table.columns.map(({ column }) => chosen.get(column.name));
    const mappings = applyChoices(mapped.tables[t] ?? [], choices);
    const columns = table.columns.flatMap((profile, c) =>
      mappings[c] ? planColumn(profile, table, mappings[c], choices[c]) : [],
    );
    addCurrencies(columns, table);
    return { sheet: table.sheet, transposed: source.tables[t]?.transposed, rows: table.rows, columns };
  });
  const { format, document, skipped } = source;
  return { format, document, standard: mapped.standard, tables, skipped, modelNote: mapped.modelNote };
}

/** The mapping of an earlier run, if the file still reads as the same columns. */
export function keptMapping({ profiles }: Survey, earlier: ImportPlan): FileMapping | undefined {
  const now = profiles.map(({ columns }) => columns.map(({ column }) => column.name));
  const then = earlier.tables.map(({ columns }) => columns.map(({ name }) => name));
  if (JSON.stringify(now) !== JSON.stringify(then)) return undefined;
  const tables = earlier.tables.map(({ columns }) => columns.map(({ mapping }) => mapping));
  return { standard: earlier.standard, tables, modelNote: earlier.modelNote };
}

export const isIsinField = ({ standard, id }: FieldName): boolean => id === STANDARDS[standard].roles.isin;

/** The index of the table's ISIN column, or -1. */
export const isinColumnOf = ({ columns }: TablePlan): number =>
  columns.findIndex(({ mapping }) => mapping.target && isIsinField(mapping.target));

export const hasIsinColumn = ({ tables }: ImportPlan): boolean => tables.some((table) => isinColumnOf(table) >= 0);

export const columnsOf = ({ tables }: ImportPlan): ColumnPlan[] => tables.flatMap(({ columns }) => columns);

/** The sheets that hold no table, and the tables that have no ISIN column while others do. */
export function skippedSheets(plan: ImportPlan): Source['skipped'] {
  const keyless = hasIsinColumn(plan) ? plan.tables.filter((table) => isinColumnOf(table) < 0) : [];
  const named = keyless.map(({ sheet, rows }) => ({
    sheet: sheet ?? 'A further table',
    reason: `No ISIN column was recognised, so its ${rows} rows were not saved.`,
  }));
  return [...plan.skipped, ...named];
}
