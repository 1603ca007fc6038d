import { isinShaped } from '@/lib/standards/identifiers';
import { type Line, type Phrase, partOf } from '../layout';
import { type Block, findBlocks } from './blocks';
import { classesAcross } from './classes-across';
import { type Column, cellsOf, findColumns } from './columns';

export interface GridRow {
  number: number;
  cells: string[];
  page?: number;
}

export interface IsinTables {
  /** Each table of share classes, its header first. */
  grids: GridRow[][];
  /** The phrases of all tables of ISINs, holdings included. */
  listed: Set<Phrase>;
  /** The only table has a column for each class, as the factsheet of one fund does. */
  isTurned: boolean;
}

interface Table {
  header: string[];
  columns: Column[];
  holdings: boolean;
  rows: Omit<GridRow, 'number'>[];
  blocks: Block[];
}

const LONGEST_CELLS = 80;

export function findIsinTables(pages: Line[][]): IsinTables {
  const tables: Table[] = [];
  const originals = new Map(pages.flat().map((line) => [{ ...line, phrases: line.phrases.flatMap(partIsins) }, line]));
  const parted = [...originals.keys()];
  const blocks = pages.flatMap((_, index) => findBlocks(parted.filter((line) => line.page === index + 1)));
  for (const block of blocks) add(block, tables);
  // One ISIN, even on several rows for its listings, is a factsheet's own.
  const real = tables.filter(
    ({ rows, holdings }) =>
      holdings || new Set(rows.flatMap(({ cells }) => cells.filter((cell) => isinShaped(cell)))).size > 1,
  );
  const lines = real.flatMap((table) => table.blocks.flatMap((block) => [...block.header, ...block.rows.flat()]));
  const classes = real.filter((table) => !table.holdings && table.columns.length > 1);
  const turned = pages.flatMap(classesAcross);
  const grids = [
    ...classes.map(({ header, rows }) =>
      header.some(Boolean) ? [{ cells: header, page: rows[0]?.page }, ...rows] : rows,
    ),
    ...turned.map(turn),
  ];
  return {
    grids: grids.map((rows) => rows.map((row, index) => ({ ...row, number: index + 1 }))),
    listed: new Set([...lines.flatMap((line) => originals.get(line)?.phrases ?? []), ...turned.flat(2)]),
    isTurned: turned.length === 1 && classes.length === 0,
  };
}

/** In a tight table, an ISIN runs into the cells beside it. */
function partIsins(phrase: Phrase): Phrase[] {
  const { text } = phrase;
  const isin = /(?<!\S)[A-Z]{2}[A-Z\d]{9}\d(?!\S)/.exec(text);
  if (!isin || text.length > LONGEST_CELLS || /isin|:/i.test(text)) return [phrase];
  const end = isin.index + isin[0].length;
  const parts = [
    partOf(phrase, 0, Math.max(0, isin.index - 1)),
    partOf(phrase, isin.index, end),
    partOf(phrase, end + 1, text.length),
  ];
  return parts.filter((part) => part.text !== '');
}

/** A block continues the table that has its header, or the last table if it has none and fits under it. */
function add(block: Block, tables: Table[]): void {
  const own = findColumns(block.header, block.rows.flat());
  const header = cellsOf(block.header, own);
  const last = tables.at(-1);
  const isHeadless = block.header.length === 0;
  const fits =
    isHeadless && last && findColumns([], [...block.rows.flat(), asLine(last)]).length === last.columns.length;
  let table = fits ? last : tables.find((other) => !isHeadless && other.header.join('\n') === header.join('\n'));
  if (!table) {
    table = { header, columns: own, holdings: block.holdings, rows: [], blocks: [] };
    tables.push(table);
  }
  if (!isHeadless) table.columns = own;
  table.blocks.push(block);
  for (const lines of block.rows) table.rows.push({ cells: cellsOf(lines, table.columns), page: lines[0]?.page });
}

/** A table's columns as a line of empty phrases, to lay over the rows of another page. */
const asLine = ({ columns }: Table): Line => {
  const place = { y: 0, size: 1, style: '', page: 0 };
  return { ...place, phrases: columns.map((column) => ({ ...column, ...place, text: '' })) };
};

const turn = (rows: Phrase[][]): Omit<GridRow, 'number'>[] =>
  (rows[0] ?? []).map(({ page }, column) => ({ cells: rows.map((row) => row[column]?.text ?? ''), page }));
