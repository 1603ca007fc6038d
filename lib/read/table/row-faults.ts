import type { Block } from './blocks';
import { commonest, filledWidth, type Grid, type GridRow, textAt } from './grid';
import { bandRows } from './header-band';
import { type ColumnProfile, columnProfiles } from './profile';
import { holdsIsin, namesIsin, shapeOf } from './signs';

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

const HEADER_OFF =
  'The label "ISIN" stands beside the ISINs and not over them, so the header seems to be one column off. Put each label over its column.';

/** The header's ISIN label is one column away from the ISINs, over values that are none. */
function isHeaderOff({ band, isinColumn }: Block, sample: GridRow[]): boolean {
  if (!band || bandRows(band).some((row) => namesIsin(textAt(row, isinColumn)))) return false;
  const isOff = (column: number): boolean =>
    /^isin$/i.test(textAt(band.main, column)) &&
    sample.every((row) => textAt(row, column) !== '' && !holdsIsin(textAt(row, column)));
  return isOff(isinColumn - 1) || isOff(isinColumn + 1);
}

/** R and pandas may write the rows' numbers without a label, so that the header starts one cell early. */
export function withRowNumberLabel(grid: Grid, block: Block): Block {
  const { band } = block;
  if (!band || !grid.delimiter || !namesIsin(textAt(band.main, block.isinColumn - 1))) return block;
  const sample = block.rows.slice(0, SAMPLE_ROWS).map((index) => grid.row(index));
  const isNumbered = (row: GridRow): boolean =>
    row.cells.length === band.main.cells.length + 1 && /^\d+$/.test(textAt(row, 0));
  if (!sample.every(isNumbered)) return block;
  return {
    ...block,
    band: { ...band, above: [], below: [], subHeaders: 0, main: { ...band.main, cells: ['', ...band.main.cells] } },
  };
}

/** Gives the check that says why a row's cells cannot be trusted to be under their headers. */
export function faultFinder(grid: Grid, block: Block): (row: GridRow) => string | undefined {
  const { delimiter } = grid;
  const sample = block.rows.slice(0, SAMPLE_ROWS).map((index) => grid.row(index));
  if (isHeaderOff(block, sample)) return () => HEADER_OFF;
  if (!delimiter) return (row) => row.fault;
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

  // If the usual row has a value beyond the header, a label is missing, and rows that end in a blank are no better off.
  const lacksLabel =
    usual > width &&
    sample.some((row) => row.cells.length === usual && filledWidth(row) > labelled) &&
    lengths.every((length) => length > width);

  const surplus = (row: GridRow): boolean =>
    row.cells.length > full &&
    (isShifted(row, columns, full - row.cells.length) || (delimiter === ',' && splitsNumber(row, columns)));

  return (row) => {
    const short = row.cells.length < labelled;
    if (row.unfinished === 'cell' || (row.unfinished && short && shortRows <= 1)) {
      return 'The file ends in the middle of this row, so it was probably cut off. Save or download it again.';
    }
    if (lacksLabel)
      return `${count(row)}, so values may be under the wrong labels. Give each column a label, and put quotes around a value with the delimiter in it.`;
    if (filledWidth(row) > width || surplus(row)) {
      return `${count(row)}, so its values may be in the wrong columns. Look for a value with an unquoted ${delimiter === '\t' ? 'tab' : `"${delimiter}"`} in it.`;
    }
    if (short && (padded || isShifted(row, columns, labelled - row.cells.length) || isShifted(row, columns, 1))) {
      return `${count(row)}, so its values may be in the wrong columns. Look for a missing cell or a line break in a value.`;
    }
    return row.fault;
  };
}
