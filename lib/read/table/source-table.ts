import { columnLetter } from '../column-names';
import { unescapedCells } from '../entities';
import { LIMITS } from '../limits';
import { cellText, type SourceColumn, type SourceRow, type SourceTable } from '../source';
import { overLimit } from '../tally';
import type { Block } from './blocks';
import { filledWidth, type Grid } from './grid';
import { bandRows, type Heading, headingsOf } from './header-band';
import { hasOfficialCodes } from './header-row';
import { endChecker } from './last-cell';
import { linkOrText } from './links';
import { faultFinder } from './row-faults';
import type { SurroundingText } from './surrounding-text';
import type { LeftOut } from './taken-back';

const BATCH_ROWS = 500;
const BATCH_CELLS = 60_000;
const FOOTNOTED_ISIN = /^([A-Z]{2}[A-Z\d]{9}\d)\s*(?:[*†‡¹²³⁴-⁹]+\)?|\(\d\d?\)|\[\d\d?\]|\s\d\))$/;

/** A block of a sheet, with what is needed to read it. */
export interface Placed {
  sheet: string | null;
  grid: Grid;
  block: Block;
  transposed: boolean;
  text?: SurroundingText;
  /** Set where a row has several ISINs: the headings of the columns that are about this table's. */
  headings?: (Heading | undefined)[];
  /** What the header of its ISINs says about all of them. It becomes a column after the others. */
  stated?: { header: string; value: string };
  leftOut: LeftOut[];
}

export function headingsIn({ grid, block: { band, profile } }: Placed): Heading[] {
  if (!band) return [];
  const width = Math.max(...bandRows(band).map((row) => (grid.delimiter ? row.cells.length : filledWidth(row))));
  return headingsOf(band, grid.merges, width, profile);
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
  const { sheet, grid, block, transposed, stated } = placed;
  const { band } = block;
  const headings = placed.headings ?? headingsIn(placed);
  const faultOf = faultFinder(grid, block);
  const struck = placed.leftOut.flatMap(({ cause, place }) => (cause === 'struckColumn' ? place : []));
  const inUse = placed.headings?.flatMap((heading, place) => (heading?.header ? place : []));
  const places = (inUse ?? columnsInUse(placed, headingsIn(placed), faultOf)).filter(
    (place) => !struck.includes(place),
  );
  const checkEnd = endChecker(grid, block);
  if (places.length > LIMITS.columns) throw overLimit('columns');
  const columns = places.map((place): SourceColumn => {
    const { header = '', headerRows = [] } = headings[place] ?? {};
    const letter = transposed ? String(place + 1) : columnLetter(place);
    return { name: header, header, headerRows, letter, ...(grid.hiddenColumns?.has(place) && { hidden: true }) };
  });
  // A file of a standard is taken at its word, so that an export reads back as it was.
  const literal = band !== undefined && hasOfficialCodes(band.main);
  const isinAt = places.indexOf(block.isinColumn);
  const letter = columns[isinAt]?.letter ?? '';
  if (stated) columns.push({ name: stated.header, header: stated.header, headerRows: [stated.header], letter });
  const gapless = places.at(-1) === places.length - 1;

  function sourceRow(index: number): SourceRow {
    const row = grid.row(index);
    const doubt = checkEnd(row);
    const fits = gapless && row.cells.length === places.length;
    const read: SourceRow = {
      number: row.number,
      cells: fits ? row.cells : places.map((place) => row.cells[place] ?? ''),
    };
    if (!literal) read.cells = unescapedCells(read.cells);
    const { links } = row;
    if (links)
      read.cells = read.cells.map((cell, at) =>
        linkOrText(cell, links[places[at] ?? 0], columns[at]?.headerRows.join(' ') ?? ''),
      );
    if (row.hidden) read.hidden = true;
    if (doubt && places.includes(doubt.column)) read.doubt = { ...doubt, column: places.indexOf(doubt.column) };
    const marked = FOOTNOTED_ISIN.exec(cellText(read.cells[isinAt] ?? ''))?.[1];
    if (marked) read.cells = read.cells.with(isinAt, marked);
    if (stated) read.cells = [...read.cells, stated.value];
    const fault = faultOf(row);
    if (fault) read.fault = fault;
    if (row.page !== undefined) read.page = row.page;
    return read;
  }

  const size = Math.min(BATCH_ROWS, Math.ceil(BATCH_CELLS / columns.length));
  return {
    sheet,
    columns,
    ...placed.text,
    ...(transposed && { transposed }),
    async *batches(): AsyncGenerator<SourceRow[]> {
      for (let at = 0; at < block.rows.length; at += size) yield block.rows.slice(at, at + size).map(sourceRow);
    },
  };
}
