import type { Block } from './blocks';
import { commonest, filledWidth, type Grid, type GridRow, textAt } from './grid';
import { bandRows } from './header-band';
import { type ColumnProfile, columnProfiles } from './profile';
import { shapeOf } from './signs';

// In delimited text, one delimiter too many or too few moves every later value into the wrong column.

const SAMPLE_ROWS = 300;

/** Whether some value is foreign to its own column, but at home in the one `by` places on. */
function isShifted(row: GridRow, columns: ColumnProfile[], by: number): boolean {
  return row.cells.some((cell, index) => {
    const shape = shapeOf(cell);
    const own = columns[index]?.shapes;
    if (!shape || own?.has(shape) || (shape === 'code' && own?.has('text'))) return false;
    return columns[index + by]?.shapes.has(shape) ?? false;
  });
}

/** `1,52` unquoted in a comma-separated file: two whole numbers where the column's other rows have decimals. */
function splitsNumber(row: GridRow, columns: ColumnProfile[]): boolean {
  return columns.some(
    ({ values }, index) =>
      /^-?\d+,\d+ ?%?$/.test(`${textAt(row, index)},${textAt(row, index + 1)}`) &&
      [...values].some((value) => /\d[.,]\d|\d{4}/.test(value)),
  );
}

/** Gives the check that says why a row's cells cannot be trusted to be under their headers. */
export function faultFinder(grid: Grid, block: Block): (row: GridRow) => string | undefined {
  const { delimiter } = grid;
  if (!delimiter) return (row) => row.fault;
  const sample = block.rows.slice(0, SAMPLE_ROWS).map((index) => grid.row(index));
  const headed = block.band && Math.max(...bandRows(block.band).map((row) => row.cells.length));
  const lengths = sample.map((row) => row.cells.length);
  const usual = commonest([...lengths.filter((length) => length === headed), ...lengths]) ?? 0;
  const ragged = headed === undefined && !sample.some((row) => row.cells.at(-1) === '') && new Set(lengths).size > 2;
  const width = headed ?? (ragged ? Math.max(...lengths) : usual);
  const full = Math.max(width, usual);
  const regular = sample.filter(
    (row) => row.cells.length >= width && row.cells.length <= full && filledWidth(row) <= width,
  );
  const columns = columnProfiles(regular);
  const labelled = block.band ? Math.max(...bandRows(block.band).map(filledWidth)) : width;
  const shortRows = lengths.filter((length) => length < labelled).length;
  // Where other rows spell out their trailing blanks, a lone short row has lost a cell, and not necessarily its last.
  const padded = regular.some((row) => filledWidth(row) < labelled) && shortRows * 10 <= sample.length;
  const count = (row: GridRow): string =>
    `The row has ${row.cells.length} cells where ${headed ? 'the header has' : 'other rows have'} ${width}`;

  const surplus = (row: GridRow): boolean =>
    row.cells.length > full &&
    (isShifted(row, columns, full - row.cells.length) || (delimiter === ',' && splitsNumber(row, columns)));

  return (row) => {
    const short = row.cells.length < labelled;
    if (row.unfinished === 'cell' || (row.unfinished && short && shortRows <= 1)) {
      return 'The file ends in the middle of this row, so it was probably cut off. Save or download it again.';
    }
    if (filledWidth(row) > width || surplus(row)) {
      return `${count(row)}, so its values may be in the wrong columns. Look for a value with an unquoted ${delimiter === '\t' ? 'tab' : `"${delimiter}"`} in it.`;
    }
    if (short && (padded || isShifted(row, columns, labelled - row.cells.length) || isShifted(row, columns, 1))) {
      return `${count(row)}, so its values may be in the wrong columns. Look for a missing cell or a line break in a value.`;
    }
    return row.fault;
  };
}
