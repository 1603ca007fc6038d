import { firstFilled, type Grid, type GridRow, textAt } from './grid';
import { hasIsin, isExampleRow, shapeOf } from './signs';

/** A row is compared with the rows this far around it. */
const REACH = 100;

/** Whether "Example" or "Sample" is a value of its column, such as the name of a firm, and labels no row. */
function isValue(grid: Grid, index: number, column: number): boolean {
  const from = Math.max(0, index - REACH);
  const around = Array.from({ length: Math.min(grid.length, index + REACH) - from }, (_, at) => grid.row(from + at));
  const funds = around.filter(hasIsin);
  const labelled = funds.filter(isExampleRow);
  const others = funds.filter((row) => !isExampleRow(row));
  const worded = (row: GridRow): boolean => shapeOf(row.cells[column] ?? '') === 'text';
  const numbered = labelled.some((row) => /\d|:$/.test(textAt(row, column)));
  if (numbered || (labelled.length === 1 && funds[0] === labelled[0])) return false;
  return others.length > 0 ? others.some(worded) : index > 0 && worded(grid.row(index - 1));
}

/** Gives the test for a template's example row with an ISIN. The first such row decides for its column. */
export function exampleFinder(grid: Grid): (row: GridRow, index: number) => boolean {
  const labelling = new Map<number, boolean>();
  return (row, index) => {
    if (!isExampleRow(row) || !hasIsin(row)) return false;
    const column = firstFilled(row);
    if (!labelling.has(column)) labelling.set(column, !isValue(grid, index, column));
    return labelling.get(column) === true;
  };
}
