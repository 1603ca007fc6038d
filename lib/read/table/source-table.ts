import { columnLetter } from '../column-names';
import { unescapedCells } from '../entities';
import { LIMITS } from '../limits';
import { cellText, type SourceColumn, type SourceRow, type SourceTable } from '../source';
import { overLimit } from '../tally';
import type { Block } from './blocks';
import { filledWidth, type Grid } from './grid';
import { bandRows, type Heading, headingsOf } from './header-band';
import { hasOfficialCodes } from './header-row';
import { faultFinder } from './row-faults';

const BATCH_ROWS = 500;
const BATCH_CELLS = 60_000;
const FOOTNOTED_ISIN = /^([A-Z]{2}[A-Z\d]{9}\d)\s*(?:[*†‡¹²³⁴-⁹]+\)?|\(\d\d?\)|\[\d\d?\]|\s\d\))$/;

/** A block of a sheet, with what is needed to read it. */
export interface Placed {
  sheet: string | null;
  grid: Grid;
  block: Block;
  transposed: boolean;
}

/** The columns that have a header or, in a row that can be trusted, a value. */
function columnsInUse({ grid, block }: Placed, headings: Heading[], faultOf: ReturnType<typeof faultFinder>): number[] {
  const inUse = headings.map(({ header }) => header !== '');
  // Delimited text has no values beyond its header, so a gapless header settles it without reading the rows again.
  const settled = grid.delimiter && block.band && inUse.every(Boolean);
  for (const index of settled ? [] : block.rows) {
    const row = grid.row(index);
    if (faultOf(row) && grid.delimiter && block.band) continue;
    for (let column = 0; column < row.cells.length; column++) if (row.cells[column] !== '') inUse[column] = true;
  }
  return inUse.flatMap((used, column) => (used ? column : []));
}

/** The table of a block. Its columns are named once the whole file is known. */
export function sourceTable(placed: Placed): SourceTable {
  const { sheet, grid, block, transposed } = placed;
  const { band } = block;
  const labelled = band
    ? Math.max(...bandRows(band).map((row) => (grid.delimiter ? row.cells.length : filledWidth(row))))
    : 0;
  const headings = band ? headingsOf(band, grid.merges, labelled, block.profile) : [];
  const faultOf = faultFinder(grid, block);
  const places = columnsInUse(placed, headings, faultOf);
  if (places.length > LIMITS.columns) throw overLimit('columns');
  const columns = places.map((place): SourceColumn => {
    const { header = '', headerRows = [] } = headings[place] ?? {};
    return { name: header, header, headerRows, letter: transposed ? String(place + 1) : columnLetter(place) };
  });
  // A file of a standard is taken at its word, so that an export reads back as it was.
  const literal = band !== undefined && hasOfficialCodes(band.main);
  const isinAt = places.indexOf(block.isinColumn);
  const gapless = places.at(-1) === places.length - 1;

  function sourceRow(index: number): SourceRow {
    const row = grid.row(index);
    const fits = gapless && row.cells.length === places.length;
    const read: SourceRow = {
      number: row.number,
      cells: fits ? row.cells : places.map((place) => row.cells[place] ?? ''),
    };
    if (!literal) read.cells = unescapedCells(read.cells);
    const marked = FOOTNOTED_ISIN.exec(cellText(read.cells[isinAt] ?? ''))?.[1];
    if (marked) read.cells = read.cells.with(isinAt, marked);
    const fault = faultOf(row);
    if (fault) read.fault = fault;
    if (row.page !== undefined) read.page = row.page;
    return read;
  }

  const size = Math.min(BATCH_ROWS, Math.ceil(BATCH_CELLS / columns.length));
  return {
    sheet,
    columns,
    ...(transposed && { transposed }),
    async *batches(): AsyncGenerator<SourceRow[]> {
      for (let at = 0; at < block.rows.length; at += size) yield block.rows.slice(at, at + size).map(sourceRow);
    },
  };
}
