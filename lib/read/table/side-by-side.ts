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

/** Tables with a gap between them show as a header with its ISIN label again, over other ISINs than those of the row. */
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
  const starts = startsAfterGaps(labels, isinColumns, funds);
  if (!starts || sameFund) return [grid];
  const all = firstRows(grid, grid.length);
  const tally = new Tally();
  return starts.map((from, at) => {
    const to = starts[at + 1];
    tally.startSheet();
    tally.addRow(to ?? labels.length, all.length);
    const part = all.map((row) => ({ ...row, cells: row.cells.slice(0, to).fill('', 0, from) }));
    return gridOf(part, grid.merges, grid.hiddenColumns);
  });
}
