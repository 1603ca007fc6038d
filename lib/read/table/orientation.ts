import { LIMITS } from '../limits';
import { cellText } from '../source';
import { overLimit, Tally } from '../tally';
import { filledCount, filledWidth, firstFilled, firstRows, type Grid, type GridRow, gridOf, textAt } from './grid';
import { hasIsin, holdsIsin, namesIsin } from './signs';

/** Openfunds has 610 fields, and the ISIN may be any of them. */
const REACH = 700;
const STACK_REACH = 50;

/** A label followed by ISINs: one that names them, or any corner cell before a row of nothing else. */
function listsIsins(row: GridRow, first: number, height: number): boolean {
  const isins = row.cells.filter(holdsIsin).length;
  const labels = row.cells.slice(0, first).filter((cell) => cell !== '');
  const values = filledCount(row) - labels.length;
  // Comments may follow the ISINs, but a sheet wider than tall with few of them is a table with a column of types.
  if (labels.some(namesIsin)) return isins * 2 > values || height > values;
  return first > 0 && isins >= 2 && isins === values;
}

/** The row of ISINs, if fields run down the side and funds across. */
function isinsAcross(grid: Grid): GridRow | undefined {
  const headed = new Set<number>();
  const labels = new Set<string>();
  let found: GridRow | undefined;
  for (let index = 0; index < Math.min(grid.length, REACH); index++) {
    const row = grid.row(index);
    const first = row.cells.findIndex(holdsIsin);
    if (first < 0) {
      for (const [column, cell] of row.cells.entries()) if (namesIsin(cell)) headed.add(column);
      continue;
    }
    const label = row.cells.slice(0, first).map(cellText).join();
    const named = row.cells.slice(0, first).some(namesIsin);
    if (headed.has(first) || labels.has(label)) return undefined;
    if (!found && !listsIsins(row, first, grid.length)) return undefined;
    if (found && !named && !found.cells.some(namesIsin)) return undefined;
    found ??= row;
    labels.add(label);
  }
  return grid.length > 1 ? found : undefined;
}

/** The sheet turned so that each column is a row. Cell `n` of such a row comes from the sheet's row `n + 1`. */
function transposed(grid: Grid, isins: GridRow, tally: Tally): Grid {
  if (grid.length > LIMITS.columns) throw overLimit('columns');
  const all = firstRows(grid, grid.length);
  const fields = all.slice(all.findIndex((row) => filledCount(row) > 1));
  const height = fields.at(-1)?.number ?? 0;
  const width = Math.max(...fields.map(filledWidth));
  tally.startSheet();
  tally.addRow(height, width);
  const overlong = grid.delimiter ? fields.find((row) => filledWidth(row) > isins.cells.length) : undefined;
  const fault =
    overlong &&
    `Line ${overlong.number} ("${textAt(overlong, 0)}") has more cells than there are funds, so its values may be under the wrong funds.`;
  const rows = Array.from({ length: width }, (_, column): GridRow => {
    const cells: GridRow['cells'] = Array(height).fill('');
    for (const row of fields) cells[row.number - 1] = row.cells[column] ?? '';
    const links: GridRow['links'] = [];
    for (const row of fields) if (row.links?.[column]) links[row.number - 1] = row.links[column];
    return { number: column + 1, cells, fault, links, hidden: grid.hiddenColumns?.has(column) };
  });
  const merges = grid.merges.map(({ top, bottom, left, right }) => ({
    top: left + 1,
    bottom: right + 1,
    left: top - 1,
    right: bottom - 1,
  }));
  return gridOf(rows, merges, new Set(fields.flatMap(({ hidden, number }) => (hidden ? number - 1 : []))));
}

const labelOf = (row: GridRow): string => textAt(row, firstFilled(row));

/** The parts of a sheet between its blank rows. One without ISINs goes on from the part above, if its labels are new. */
function paragraphs(rows: GridRow[]): GridRow[][] {
  const parts: GridRow[][] = [];
  for (const row of rows) {
    const last = parts.at(-1);
    if (last?.at(-1)?.number === row.number - 1) last.push(row);
    else parts.push([row]);
  }
  const joined: GridRow[][] = [];
  for (const part of parts) {
    const above = joined.at(-1) ?? [];
    const values = part.filter((row) => filledCount(row) > 1);
    const restarts = values.some((row) => above.some((earlier) => labelOf(earlier) === labelOf(row)));
    if (restarts || part.some(hasIsin)) joined.push(part);
    else if (values.length > 0) above.push(...part);
  }
  return joined;
}

/** The parts of a sheet that each begin with the same label, one that comes as often as the ISIN's. */
function repeats(rows: GridRow[], isinLabel: string): GridRow[][] {
  const counts = new Map<string, number>();
  for (const label of rows.map(labelOf)) counts.set(label, (counts.get(label) ?? 0) + 1);
  const opening = rows.map(labelOf).find((label) => counts.get(label) === counts.get(isinLabel));
  const starts = rows.flatMap((row, index) => (labelOf(row) === opening ? index : []));
  const parts = starts.map((start, at) => rows.slice(start, starts[at + 1]));
  const headed = rows.slice(0, starts[0]).some((row) => filledCount(row) > 2);
  return namesIsin(isinLabel) && !headed && parts.every((part) => part.length > 1) ? parts : [];
}

/** Several tables with funds across, one below the other. One that lacks its ISINs is turned too, to be reported. */
function stacked(grid: Grid, parts: GridRow[][], tally: Tally): Grid[] | undefined {
  const turned: Grid[] = [];
  for (const rows of parts.length > 1 ? parts : []) {
    const part = gridOf(rows, grid.merges, grid.hiddenColumns);
    const isins = rows.some(hasIsin) ? isinsAcross(part) : rows[0];
    if (!isins) return undefined;
    turned.push(transposed(part, isins, tally));
  }
  return turned.length > 1 ? turned : undefined;
}

/** A sheet whose funds run across, at once or in several such tables below each other, with a fund in each row. */
export function turnedUpright(grid: Grid): Grid[] | undefined {
  const tally = new Tally();
  const first = firstRows(grid, STACK_REACH).find(hasIsin);
  const rows = first?.cells.some(namesIsin) && grid.length <= LIMITS.columns ? firstRows(grid, grid.length) : [];
  const repeated = first && stacked(grid, repeats(rows, labelOf(first)), tally);
  if (repeated) return repeated;
  const across = isinsAcross(grid);
  return across ? [transposed(grid, across, tally)] : stacked(grid, paragraphs(rows), tally);
}
