import { type Cell, cellText, isStruck } from '../source';
import { firstRows, type Grid, type GridRow, gridOf, textAt } from './grid';
import { bandRows } from './header-band';
import { hasIsin, holdsIsin, isFigure } from './signs';
import type { Placed } from './source-table';

// What the author of a sheet took back: by striking it out, or by hiding it beside its replacement.

/** A row or a column that is not read, for the report. */
export interface LeftOut {
  /** A row's number, or a column's index. */
  place: number;
  cause: 'struckRow' | 'hiddenRow' | 'struckColumn' | 'unassignedColumn';
  label: string;
}

const wasText = (cell: Cell): string => (isStruck(cell) ? cell.was : '');

/** A row is struck out if all of it is, or its ISIN. A remark beside it, such as "closed", need not be. */
const isStruckRow = (row: GridRow): boolean =>
  row.cells.some(isStruck) &&
  !hasIsin(row) &&
  (row.cells.map(wasText).some(holdsIsin) || row.cells.every((cell) => cell === '' || isStruck(cell)));

export function withoutStruckRows(grid: Grid): { grid: Grid; leftOut: LeftOut[] } {
  const rows = grid.delimiter ? [] : firstRows(grid, grid.length);
  const leftOut = rows.filter(isStruckRow).map(({ number, cells }): LeftOut => {
    const texts = cells.map(wasText);
    return { place: number, cause: 'struckRow', label: texts.find(holdsIsin) ?? texts.find(Boolean) ?? '' };
  });
  if (leftOut.length === 0) return { grid, leftOut };
  return {
    grid: gridOf(
      rows.filter((row) => !isStruckRow(row)),
      grid.merges,
      grid.hiddenColumns,
    ),
    leftOut,
  };
}

/** The columns whose header is struck out, or every one of several values. */
export function struckColumns({ grid, block }: Pick<Placed, 'grid' | 'block'>): LeftOut[] {
  if (grid.delimiter) return [];
  const { band } = block;
  const labels = band ? bandRows(band).slice(band.above.length, band.above.length + 1 + band.subHeaders) : [];
  const rows = block.rows.map((index) => grid.row(index));
  const suspects = new Set<number>();
  for (const { cells } of [...labels, ...rows])
    cells.forEach((cell, column) => void (isStruck(cell) && suspects.add(column)));
  return [...suspects].flatMap((place): LeftOut | [] => {
    const struckLabel = labels.map(({ cells }) => cells[place] ?? '').find(isStruck);
    const values = rows.map(({ cells }) => cells[place] ?? '').filter((cell) => cell !== '');
    if (!struckLabel && (values.length < 2 || !values.every(isStruck))) return [];
    return { place, cause: 'struckColumn', label: struckLabel?.was ?? cellText(band?.main.cells[place] ?? '') };
  });
}

type Labelled = Map<string, Cell>;

/** Other figures for the same thing. Where most ISINs have several rows, other words mean another listing or field. */
function restates(visible: Labelled, hidden: Labelled, mostRepeat: boolean): boolean {
  const differing = [...hidden].filter(
    ([label, cell]) => visible.has(label) && cellText(visible.get(label) ?? '') !== cellText(cell),
  );
  const figures = differing.filter(([, cell]) => isFigure(cell));
  return figures.length > 0 && (!mostRepeat || figures.length === differing.length);
}

/** Takes out the hidden rows that a visible row of the same ISIN replaces, in any table of the file. */
export function withoutReplacedRows(tables: Placed[]): Placed[] {
  const rowsOf = ({ grid, block }: Placed): GridRow[] =>
    grid.delimiter ? [] : block.rows.map((index) => grid.row(index));
  if (!tables.some((table) => rowsOf(table).some(({ hidden }) => hidden))) return tables;
  const labelled = ({ block }: Placed, { cells }: GridRow): Labelled =>
    new Map(
      cells.flatMap((cell, at) => (cell === '' ? [] : [[`${cellText(block.band?.main.cells[at] ?? '') || at}`, cell]])),
    );
  const visible = new Map<string, [Placed, GridRow][]>();
  for (const table of tables) {
    for (const row of rowsOf(table).filter(({ hidden }) => !hidden)) {
      const isin = textAt(row, table.block.isinColumn);
      if (holdsIsin(isin)) visible.get(isin)?.push([table, row]) ?? visible.set(isin, [[table, row]]);
    }
  }
  return tables.map((table) => {
    const { grid, block } = table;
    const leftOut = [...table.leftOut];
    const isins = rowsOf(table).map((row) => textAt(row, block.isinColumn));
    const mostRepeat = isins.length >= 1.5 * new Set(isins).size;
    const rows = block.rows.filter((index) => {
      const row = grid.row(index);
      const isin = textAt(row, block.isinColumn);
      const replaced =
        row.hidden &&
        visible.get(isin)?.some((other) => restates(labelled(...other), labelled(table, row), mostRepeat));
      if (replaced) leftOut.push({ place: row.number, cause: 'hiddenRow', label: isin });
      return !replaced;
    });
    return { ...table, block: { ...block, rows }, leftOut };
  });
}
