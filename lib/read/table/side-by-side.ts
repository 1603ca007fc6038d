import { cellText } from '../source';
import { Tally } from '../tally';
import type { Block } from './blocks';
import { firstRows, type Grid, type GridRow, gridOf, textAt } from './grid';
import { holdsIsin, namesIsin } from './signs';

const SAMPLE_ROWS = 50;

/** Where the tables start, if each ISIN column has a blank column somewhere before it. */
function startsAfterGaps(labels: string[], isinColumns: number[], funds: GridRow[]): number[] | undefined {
  const isGap = (column: number): boolean => labels[column] === '' && funds.every((row) => textAt(row, column) === '');
  const starts = isinColumns.slice(1).map((column, at) => {
    const gap = labels.findLastIndex((_, place) => place < column && isGap(place));
    return gap > (isinColumns[at] ?? 0) ? gap + 1 : -1;
  });
  return starts.includes(-1) ? undefined : [0, ...starts];
}

/** Where the tables start, if the header is the same labels over and over. */
function startsOfRepeats(labels: string[], isinColumns: number[]): number[] | undefined {
  const first = labels.findIndex(Boolean);
  const used = labels.slice(first, labels.findLastIndex(Boolean) + 1);
  const period = used.length / isinColumns.length;
  const repeats = period > 1 && used.every((label, at) => label === used[at % period]);
  return repeats ? isinColumns.map((_, at) => first + at * period) : undefined;
}

/** Tables next to each other show as a header with its ISIN label again, over other ISINs than those of the row. */
export function sideBySide(grid: Grid, { band, rows, isinColumn }: Block): Grid[] {
  const labels = band?.main.cells.map(cellText) ?? [];
  const label = labels[isinColumn] ?? '';
  const isinColumns = labels.flatMap((text, column) => (text === label ? column : []));
  if (!band || isinColumns.length < 2 || !namesIsin(label)) return [grid];
  const funds = rows.slice(0, SAMPLE_ROWS).map((index) => grid.row(index));
  const isinsOf = (row: GridRow): string[] => isinColumns.map((column) => textAt(row, column)).filter(holdsIsin);
  const sameFund = funds.every(
    (row) => isinsOf(row).length > 0 && textAt(row, isinColumn) !== '' && new Set(isinsOf(row)).size === 1,
  );
  // Without a gap, labels above such as "Fund" and "Benchmark" make them groups of columns in one table.
  const starts =
    startsAfterGaps(labels, isinColumns, funds) ??
    (band.above.length === 0 ? startsOfRepeats(labels, isinColumns) : undefined);
  if (!starts || sameFund) return [grid];
  const all = firstRows(grid, grid.length);
  const tally = new Tally();
  return starts.map((from, at) => {
    const to = starts[at + 1];
    tally.startSheet();
    tally.addRow(to ?? labels.length, all.length);
    const part = all.map((row) => ({ ...row, cells: row.cells.slice(0, to).fill('', 0, from) }));
    return gridOf(part, grid.merges);
  });
}
