import type { Question, Reading } from '@/lib/convert/types';
import { isRequestSheet, REQUEST_GUIDE } from '@/lib/read/request-sheet';
import type { DocumentKind, FileFormat, Source, SourceColumn } from '@/lib/read/source';
import { STANDARDS } from '@/lib/standards/standards';
import type { FieldName, StandardId } from '@/lib/standards/types';
import type { ColumnChoice, ColumnMapping, EnhancementLevel } from './types';

/** Everything that a user can say about an import. With its file, this is enough to run it again. */
export interface ImportSettings {
  /** The data type that the user chose, or null to detect it. */
  standard: StandardId | null;
  threshold: number;
  qualityThreshold: number;
  level: EnhancementLevel;
  /** Overrides the rule that only a blank under an official header clears. */
  blankCells?: 'keep' | 'erase';
  /** Replaces the guess for a text file that is not Unicode. */
  encoding?: string;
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
  encoding?: Source['encoding'] & { origin: 'guessed' | 'chosen' | 'remembered' };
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
  const isRequest = isRequestSheet(columnsOf(plan));
  return [...plan.skipped, ...named].filter(({ sheet }) => !isRequest || sheet !== REQUEST_GUIDE);
}

/** The first table's headers. */
export const layoutOf = ({ tables }: ImportPlan): string[] => tables[0]?.columns.map(({ header }) => header) ?? [];
