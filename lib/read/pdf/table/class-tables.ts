import { isinShaped } from '@/lib/standards/identifiers';
import { type Evidence, isinsIn } from '../facts';
import { cellsOf, findColumns } from '../grid';
import { type Line, linesOf, linesWith, type Phrase, partOf, phrasesOf, type Span, unwrap } from '../layout';
import { grouped, theOnly, upTo } from '../sequences';
import { type Block, findBlocks } from './blocks';

export interface GridRow {
  cells: string[];
  page: number;
}

export interface IsinTables {
  /** Each table of share classes, its header first. */
  grids: GridRow[][];
  /** The phrases of all tables of ISINs, holdings included. */
  listed: Set<Phrase>;
  /** The classes of the only table, if it has a column for each as the factsheet of one fund does. */
  inColumns: Evidence[];
}

interface Table {
  header: GridRow;
  columns: Span[];
  holdings: boolean;
  rows: GridRow[];
  phrases: Phrase[];
}

const LONGEST_CELLS = 80;

const placeOf = ({ page, x, y }: Phrase): string => `${page} ${x} ${y}`;
const rowOf = (cells: Phrase[][]): GridRow => ({ cells: cells.map(unwrap), page: cells.flat()[0]?.page ?? 1 });

export function findIsinTables(pages: Line[][]): IsinTables {
  const tables: Table[] = [];
  const parted = pages.map((page) => page.map((line) => ({ ...line, phrases: line.phrases.flatMap(partIsins) })));
  for (const block of parted.flatMap(findBlocks)) add(block, tables);
  const isinsOf = ({ rows }: Table): string[] => rows.flatMap(({ cells }) => cells.filter((cell) => isinShaped(cell)));
  // One ISIN, even on several rows for its listings, is a factsheet's own.
  const real = tables.filter((table) => table.holdings || new Set(isinsOf(table)).size > 1);
  const places = new Set(real.flatMap(({ phrases }) => phrases.map(placeOf)));
  const classes = real.filter((table) => !table.holdings && table.columns.length > 1);
  const turned = pages.flatMap(classesAcross);
  const across = (classes.length === 0 && theOnly(turned)?.flat()) || [];
  return {
    grids: [
      ...classes.map(({ header, rows }) => (header.cells.some(Boolean) ? [header, ...rows] : rows)),
      ...turned.map((columns) => columns.map((column) => rowOf(column.map((cell) => [cell])))),
    ],
    listed: new Set([...phrasesOf(pages.flat()).filter((it) => places.has(placeOf(it))), ...turned.flat(2)]),
    inColumns: across.flatMap(({ text, page }) => isinsIn(text).map((value) => ({ value, page, quote: text }))),
  };
}

/** In a tight table, an ISIN runs into the cells beside it. */
function partIsins(phrase: Phrase): Phrase[] {
  const { text } = phrase;
  const isin = /(?<!\S)[A-Z]{2}[A-Z\d]{9}\d(?!\S)/.exec(text);
  if (!isin || text.length > LONGEST_CELLS || /isin|:/i.test(text)) return [phrase];
  const [from, to] = [isin.index, isin.index + isin[0].length];
  const parts = [
    partOf(phrase, 0, Math.max(0, from - 1)),
    partOf(phrase, from, to),
    partOf(phrase, to + 1, text.length),
  ];
  return parts.filter((part) => part.text !== '');
}

/** A block continues the table that has its header, or the last table if it has none and fits under it. */
function add(block: Block, tables: Table[]): void {
  const [heads = [], body = []] = [block.header, linesOf(block.rows.flat())].map((it) =>
    it.map(({ phrases }) => phrases),
  );
  const columns = findColumns(body, heads);
  const header = rowOf(cellsOf(heads.flat(), columns));
  const goesOn = (other: Table): boolean =>
    heads.length > 0
      ? other.header.cells.join('\n') === header.cells.join('\n')
      : other === tables.at(-1) && findColumns([...body, other.columns]).length === other.columns.length;
  const table = tables.find(goesOn) ?? { header, columns, holdings: block.holdings, rows: [], phrases: [] };
  if (!tables.includes(table)) tables.push(table);
  if (heads.length > 0) table.columns = columns;
  table.phrases.push(...heads.flat(), ...body.flat());
  table.rows.push(...block.rows.map((row) => rowOf(cellsOf(row, table.columns))));
}

/** The tables with a column for each class, column by column. Only rows with a value for every class are taken. */
function classesAcross(page: Line[]): Phrase[][][] {
  return page.flatMap(({ phrases }) => {
    const label = phrases.find(({ text }) => /isin/i.test(text));
    const isins = label ? upTo(phrases.slice(phrases.indexOf(label) + 1), ({ text }) => !isinShaped(text)) : [];
    if (!label || isins.length < 2) return [];
    const columns = [label, ...isins];
    // Another panel may stand beside the table.
    const lines = linesWith(page, ({ x }) => x > label.x - 2 && isins.some(({ right }) => x < right));
    const panels = grouped(lines, (line, above) => line.y - above.y <= 3 * label.size);
    const rows = panels.find((panel) => phrasesOf(panel).includes(label))?.map((line) => line.phrases) ?? [];
    const isFull = (row: Phrase[]): boolean =>
      Math.abs((row[0]?.x ?? 0) - label.x) < 2 && cellsOf(row, columns).every((cell) => cell.length === 1);
    return [cellsOf(rows.filter(isFull).flat(), columns)];
  });
}
