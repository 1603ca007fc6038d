import { type Cell, cellText } from '../source';

export interface GridRow {
  /** The row number that a spreadsheet shows. Blank rows are left out, and show as gaps in the numbers. */
  number: number;
  cells: Cell[];
  page?: number;
  /** The file ends in this row, without a line end or even inside a quoted cell. */
  unfinished?: 'line' | 'cell';
  fault?: string;
  hidden?: boolean;
  /** By column, the address that a cell links to. */
  links?: (string | undefined)[];
}

/** Rows by their number, columns counted from zero, both ends included. */
export interface Merge {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** One sheet of any format, before anything is known about what it holds. */
export interface Grid {
  length: number;
  row(index: number): GridRow;
  merges: Merge[];
  hiddenColumns?: Set<number>;
  /** Set for delimited text, where one delimiter too many or too few moves cells into the wrong columns. */
  delimiter?: string;
}

export interface Sheet {
  name: string | null;
  hidden: boolean;
  grid: Grid;
  /** A conditional format that was not calculated may strike out cells. */
  strikesByRule?: boolean;
}

export const textAt = (row: GridRow, column: number): string => cellText(row.cells[column] ?? '');

export const filledCount = (row: GridRow): number =>
  row.cells.reduce((sum: number, cell) => sum + Number(cell !== ''), 0);

export const firstFilled = (row: GridRow): number => row.cells.findIndex((cell) => cell !== '');

export const filledWidth = (row: GridRow): number => row.cells.findLastIndex((cell) => cell !== '') + 1;

export const firstRows = (grid: Grid, count: number): GridRow[] =>
  Array.from({ length: Math.min(count, grid.length) }, (_, index) => grid.row(index));

export function gridOf(rows: GridRow[], merges: Merge[] = [], hiddenColumns?: Set<number>): Grid {
  const filled = rows.filter((row) => firstFilled(row) >= 0);
  return { length: filled.length, merges, hiddenColumns, row: (index) => filled[index] ?? { number: 0, cells: [] } };
}

/** The most frequent value; of equally frequent ones, the first to appear. */
export function commonest(values: number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** A cell merged down over several rows, such as a fund's name beside its share classes, belongs to each of them. */
export function mergedDown(grid: Grid): Grid {
  const tall = grid.merges.filter((merge) => merge.bottom > merge.top);
  if (tall.length === 0) return grid;
  const rows = firstRows(grid, grid.length);
  const indexOf = new Map(rows.map((row, index) => [row.number, index]));
  for (const { top, bottom, left } of tall) {
    const first = indexOf.get(top) ?? rows.length;
    const cell = rows[first]?.cells[left];
    for (let index = first + 1; cell; index++) {
      const row = rows[index];
      if (!row || row.number > bottom || row.cells[left]) break;
      while (row.cells.length < left) row.cells.push('');
      row.cells[left] = cell;
    }
  }
  return gridOf(rows, grid.merges, grid.hiddenColumns);
}
