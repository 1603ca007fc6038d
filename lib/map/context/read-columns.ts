import type { ColumnProfile, TableProfile } from '@/lib/convert/types';
import { cellText } from '@/lib/read/source';
import { isinShaped } from '@/lib/standards/identifiers';
import { readHeader, withImplied } from '../header-reading';
import { holdsIsins, repetitionOf } from '../value-evidence';
import { translationsIn } from '../variants';
import { labelOf } from '../words';
import type { Column, Table } from './column';
import { CONTEXT_RULES } from './rules';

/** A column whose readings include what its context implies. */
export interface ReadColumn extends Column {
  /** The reason of the context rule that applied. */
  context?: string;
  /** The fact that this rule leaves to be assumed. */
  assumes?: string;
  /** Set where the column translates another. */
  language?: string;
  /** How often the column's values repeat, where 1 is as often as the table's ISINs. */
  repetition: number;
}

/** Values that repeat more than this are not one to a share class. */
export const MOST_REPETITION = 1.15;

function rowsPerIsinIn(isins: ColumnProfile | undefined): number {
  return isins ? repetitionOf({ ...isins, values: isins.values.filter(({ cell }) => isinShaped(cellText(cell))) }) : 1;
}

function inContext(column: Column, table: Table): Pick<ReadColumn, 'readings' | 'context' | 'assumes'> {
  const { readings } = column;
  const rule =
    readings.length > 0 && CONTEXT_RULES.find(({ header, when }) => (header?.(column) ?? true) && when(column, table));
  if (!rule) return { readings };
  const implied = typeof rule.implies === 'string' ? rule.implies.split(' ') : rule.implies(column, table);
  return {
    readings: withImplied(readings, implied, rule.drops?.split(' ')),
    context: rule.reason,
    assumes: rule.assumes,
  };
}

/** Reads a table's headers, and applies the context rules to them. */
export function readColumns(whole: TableProfile, isSettled: (index: number) => boolean): ReadColumn[] {
  const profiles = whole.columns;
  const translations = translationsIn(profiles.map(({ column }) => column.header));
  const labels = profiles.map(({ column }) => labelOf(column));
  const columns = profiles.map((profile, index) => ({
    profile,
    index,
    readings: isSettled(index) ? [] : readHeader(profile.column, translations[index]?.header),
    isDuplicate: labels.indexOf(labels[index] ?? '') < index,
  }));
  const isins = profiles.find(holdsIsins);
  const table = { ...whole, columns, isins };
  const rowsPerIsin = rowsPerIsinIn(isins);
  return columns.map((column) => ({
    ...column,
    ...inContext(column, table),
    language: translations[column.index]?.language,
    repetition: repetitionOf(column.profile) / rowsPerIsin,
  }));
}
