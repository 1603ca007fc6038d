import { cut } from '../cut';
import { cellText, type SourceTable } from '../source';
import type { Block } from './blocks';
import { filledCount, type Grid, type GridRow } from './grid';
import { hasIsin, namesIsin } from './signs';

const MOST_ROWS = 30;
const LONGEST = 600;

export type SurroundingText = Pick<SourceTable, 'titles' | 'footnotes'>;

const textOf = ({ cells }: GridRow): string =>
  cut([...new Set(cells.map(cellText))].filter(Boolean).join(' '), LONGEST);

/** The texts from one row on, up or down, until another table begins. */
function textsFrom(grid: Grid, start: number, step: number, isTable: (row: GridRow) => boolean): string[] {
  const texts: string[] = [];
  for (let index = start; index >= 0 && index < grid.length && texts.length < MOST_ROWS; index += step) {
    if (isTable(grid.row(index))) break;
    texts.push(textOf(grid.row(index)));
  }
  return step < 0 ? texts.reverse() : texts;
}

/** A table's titles and footnotes. The rows between two tables are the second one's titles. */
export function textAround(grid: Grid, { band, rows }: Block): SurroundingText {
  const isTable = (row: GridRow): boolean =>
    filledCount(row) > 1 && (hasIsin(row) || (filledCount(row) > 2 && row.cells.some(namesIsin)));
  const below = textsFrom(grid, (rows.at(-1) ?? grid.length) + 1, 1, isTable);
  const atEnd = textsFrom(grid, grid.length - 1, -1, isTable);
  const isLast = (rows.at(-1) ?? 0) + below.length === grid.length - 1 || below.length === MOST_ROWS;
  const isMarked = (text: string): boolean => /^([*†‡¹²³]|\(?\d\))/.test(text);
  return {
    titles: textsFrom(grid, (band?.start ?? rows[0] ?? 0) - 1, -1, isTable),
    footnotes: isLast ? below : [...below, ...atEnd].filter(isMarked),
  };
}

/** The same for a sheet with funds across, before it is turned: the rows of one cell at its top and its end. */
export function textAroundTurned(grid: Grid): SurroundingText {
  const isTable = (row: GridRow): boolean => filledCount(row) > 1;
  return { titles: textsFrom(grid, 0, 1, isTable), footnotes: textsFrom(grid, grid.length - 1, -1, isTable) };
}
