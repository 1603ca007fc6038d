import { isinShaped } from '@/lib/standards/identifiers';
import { type Column, cellsOf, findColumns } from '../grid';
import { type Line, linesOf, type Phrase, partOf, phrasesOf, unwrap } from '../layout';
import { type Block, findBlocks } from './blocks';
import { classesAcross } from './classes-across';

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

const placeOf = ({ page, x, y }: Phrase): string => `${page} ${x} ${y}`;

export function findIsinTables(pages: Line[][]): IsinTables {
  const tables: Table[] = [];
  const parted = pages.map((page) => page.map((line) => ({ ...line, phrases: line.phrases.flatMap(partIsins) })));
  for (const block of parted.flatMap(findBlocks)) add(block, tables);
  // One ISIN, even on several rows for its listings, is a factsheet's own.
  const real = tables.filter(
    ({ rows, holdings }) =>
      holdings || new Set(rows.flatMap(({ cells }) => cells.filter((cell) => isinShaped(cell)))).size > 1,
  );
  const inTables = real.flatMap(({ blocks }) =>
    blocks.flatMap(({ header, rows }) => [...phrasesOf(header), ...rows.flat()]),
  );
  const places = new Set(inTables.map(placeOf));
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
    listed: new Set([...phrasesOf(pages.flat()).filter((it) => places.has(placeOf(it))), ...turned.flat(2)]),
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
  const body = linesOf(block.rows.flat()).map(({ phrases }) => phrases);
  const own = findColumns(
    body,
    block.header.map(({ phrases }) => phrases),
  );
  const header = cellsOf(phrasesOf(block.header), own).map(unwrap);
  const last = tables.at(-1);
  const isHeadless = block.header.length === 0;
  const fits = isHeadless && last && findColumns([...body, last.columns]).length === last.columns.length;
  let table = fits ? last : tables.find((other) => !isHeadless && other.header.join('\n') === header.join('\n'));
  if (!table) {
    table = { header, columns: own, holdings: block.holdings, rows: [], blocks: [] };
    tables.push(table);
  }
  if (!isHeadless) table.columns = own;
  table.blocks.push(block);
  for (const row of block.rows) table.rows.push({ cells: cellsOf(row, table.columns).map(unwrap), page: row[0]?.page });
}

const turn = (rows: Phrase[][]): Omit<GridRow, 'number'>[] =>
  (rows[0] ?? []).map(({ page }, column) => ({ cells: rows.map((row) => row[column]?.text ?? ''), page }));
