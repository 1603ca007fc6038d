import { cellText } from '../source';
import { commonest, filledCount, firstFilled, type Grid, type GridRow, textAt } from './grid';
import {
  hasIsin,
  holdsIsin,
  isBareTotal,
  isExampleRow,
  isPlaceholder,
  isRule,
  isTotal,
  isTotalOrNote,
  namesIsin,
  resemblesIsin,
  type Shape,
  shapeOf,
  wordCount,
} from './signs';

export interface ColumnProfile {
  shapes: Set<Shape>;
  values: Set<string>;
}

/** What the fund rows of a table look like, to judge the rows that have no ISIN to vouch for them. */
export interface Profile {
  isinColumn: number;
  columns: ColumnProfile[];
  /** The filled cells of the sparsest sampled row. */
  fewestFilled: number;
}

const SAMPLE_ROWS = 30;
const ISIN_LENGTH = 12;

export function columnProfiles(rows: GridRow[]): ColumnProfile[] {
  const columns: ColumnProfile[] = [];
  for (const row of rows) {
    row.cells.forEach((cell, index) => {
      const column = columns[index] ?? { shapes: new Set(), values: new Set() };
      columns[index] = column;
      const shape = shapeOf(cell);
      if (shape) column.shapes.add(shape);
      if (cell !== '') column.values.add(cellText(cell));
    });
  }
  return columns;
}

/** Profiles the fund rows from `first` on, up to where another header might start another table. */
export function profileFrom(grid: Grid, first: number): Profile {
  const funds = [grid.row(first)];
  for (let index = first + 1; index < Math.min(grid.length, first + SAMPLE_ROWS); index++) {
    const row = grid.row(index);
    if (hasIsin(row)) funds.push(row);
    else if (row.cells.some(namesIsin)) break;
  }
  const places = funds.flatMap((row) => row.cells.flatMap((cell, column) => (holdsIsin(cell) ? column : [])));
  const isinColumn = commonest(places) ?? 0;
  const regular = funds.filter((row) => holdsIsin(row.cells[isinColumn] ?? ''));
  return { isinColumn, columns: columnProfiles(regular), fewestFilled: Math.min(...regular.map(filledCount)) };
}

/** How many cells beside the ISIN are like their column, and how many unlike it. Just any text says neither. */
export function likeness(row: GridRow, { columns, isinColumn }: Profile): { like: number; unlike: number } {
  let [like, unlike] = [0, 0];
  row.cells.forEach((cell, index) => {
    const shape = shapeOf(cell);
    const column = columns[index];
    if (!shape || !column?.shapes.size || index === isinColumn) return;
    if (column.shapes.has(shape)) like += Number(shape !== 'text' || column.values.has(cellText(cell)));
    else if (shape !== 'code' || !column.shapes.has('text')) unlike++;
  });
  return { like, unlike };
}

/** A caption that was merged across the table, and then unmerged into every cell. */
export const isBanner = (row: GridRow): boolean =>
  filledCount(row) > 2 && row.cells.every((cell) => cell === '' || cell === row.cells[firstFilled(row)]);

const isLegendCode = (row: GridRow, text: string): boolean =>
  shapeOf(text) === 'code' && (text.length === 1 || row.cells.filter((cell) => cell === text).length > 1);

const hasWords = (row: GridRow): boolean => row.cells.some((cell) => shapeOf(cell) === 'text');

/** "Total Bond Market" and "Source Gold" are funds if they have what cannot be added up: a currency, a date, a text. */
function onlyNamedSo(row: GridRow, { columns, isinColumn }: Profile): boolean {
  const first = firstFilled(row);
  const label = textAt(row, first);
  if (first === isinColumn || isBareTotal(label) || label.endsWith(':')) return false;
  return row.cells.some((cell, column) => {
    const shape = shapeOf(cell);
    return column > first && shape !== undefined && shape !== 'number' && columns[column]?.shapes.has(shape);
  });
}

/**
 * Whether a row without a proper ISIN is still a fund, and so must be reported rather than passed over. A row
 * `amongFunds` gets the benefit of the doubt; one under the header or below the table has to show it.
 */
export function isFundRow(row: GridRow, profile: Profile, amongFunds: boolean): boolean {
  if (isExampleRow(row) && (hasIsin(row) || !amongFunds)) return false;
  const identifier = textAt(row, profile.isinColumn);
  if (resemblesIsin(identifier)) return true;
  if (filledCount(row) > 1 && holdsIsin(identifier.slice(0, ISIN_LENGTH))) return true;
  if (namesIsin(identifier) || isTotal(identifier)) return false;
  if (isTotalOrNote(row) && !onlyNamedSo(row, profile)) return false;
  if (isRule(row) || isBanner(row)) return false;
  if (!hasWords(row) && !hasIsin(row) && identifier === '') return false;
  const filled = filledCount(row);
  if (filled === 1) return profile.fewestFilled <= 2 && firstFilled(row) > profile.isinColumn && amongFunds;
  const { like, unlike } = likeness(row, profile);
  // A row of M, C and O under the header says which fields are mandatory.
  if (!amongFunds && isLegendCode(row, identifier)) return false;
  if (like > unlike) return amongFunds || like > 1 || filled * 2 >= profile.fewestFilled;
  if (identifier === '' || isPlaceholder(identifier)) return like === unlike && filled * 2 >= profile.fewestFilled;
  return amongFunds && wordCount(identifier) <= 3 && filled * 2 >= profile.fewestFilled;
}
