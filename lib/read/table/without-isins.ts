import type { Block } from './blocks';
import { filledCount, firstRows, type Grid, type GridRow, textAt } from './grid';
import { MOST_ROWS_BELOW } from './header-band';
import { hasOfficialCodes } from './header-row';
import { hasIsin, isExampleRow, isFigure, isTotalOrNote, namesIsin } from './signs';

const HEADER_REACH = 50;

function likeliestHeader(rows: GridRow[]): number {
  const widest = Math.max(...rows.map(filledCount));
  const wide = (row: GridRow): boolean => filledCount(row) > widest / 2;
  const tests = [
    (row: GridRow): boolean => wide(row) && hasOfficialCodes(row),
    (row: GridRow): boolean => wide(row) && row.cells.some(namesIsin),
    (row: GridRow): boolean => wide(row) && row.cells.filter(isFigure).length * 2 < filledCount(row),
  ];
  return tests.map((test) => rows.findIndex(test)).find((index) => index >= 0) ?? 0;
}

/** The table of a sheet in which nothing has the shape of an ISIN, so that the user can be told, or point at one. */
export function blockWithoutIsins(grid: Grid): Block {
  const start = likeliestHeader(firstRows(grid, HEADER_REACH));
  const main = grid.row(start);
  const isinColumn = main.cells.findIndex(namesIsin);
  const fewest = Math.min(2, filledCount(main));
  const coded = hasOfficialCodes(main);
  const below: GridRow[] = [];
  const rows: number[] = [];
  for (let index = start + 1; index < grid.length; index++) {
    const row = grid.row(index);
    const identifier = textAt(row, isinColumn);
    const describes = namesIsin(identifier) || (coded && /^\D+$/.test(identifier) && !row.cells.some(isFigure));
    if (describes && rows.length === 0 && below.length < MOST_ROWS_BELOW) below.push(row);
    else if (filledCount(row) >= fewest && !isTotalOrNote(row) && !(isExampleRow(row) && hasIsin(row)))
      rows.push(index);
  }
  return {
    band: { above: [], main, below, subHeaders: 0, start, end: start + 1 + below.length },
    isinColumn,
    rows,
    isins: 0,
  };
}
