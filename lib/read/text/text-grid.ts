import { cut } from '../cut';
import { LIMITS } from '../limits';
import { cellText } from '../source';
import { filledCount, firstRows, type Grid, type GridRow } from '../table/grid';
import { hasIsin } from '../table/signs';
import { overLimit, SHEET_COLUMNS, Tally } from '../tally';
import { unprotected, unwrapped } from '../tidy';
import { breaksInText, rejoined } from './broken-rows';
import { findLayout, type Layout } from './dialect';
import { eachRecord } from './records';

const SEPARATOR_LINE = /^"?sep=([^"\n])"?[ \t,;|]*\n/i;
/** Leaves room for blank lines and for line breaks inside cells. */
const MOST_RECORDS = LIMITS.rows * 8;
const SAMPLE_ROWS = 50;
const BROKEN = 'The row seems to go on in the next line. Put quotes around a value that has a line break in it.';
const shortOfHeader = (label: string): string =>
  `The header has more cells than the rows, so values may be under the wrong labels. If "${cut(label, 60)}" is one label, put quotes around it; if not, remove the space or bracket.`;

/** CR CR LF is a CRLF that went through Windows text mode once more. Joined files bring their byte order marks along. */
const plainLines = (text: string): string =>
  // biome-ignore lint/suspicious/noControlCharactersInRegex: DOS programs end a file with this one
  text.replace(/\0|\x1A$|^\uFEFF/gm, '').replace(/\r\r?\n|\r/g, '\n');

/** A spreadsheet that saves a file with another delimiter again fills up its lines with its own. */
function unpadded(text: string, { delimiter }: Layout): string {
  const mark = /^.*([,;])\n/.exec(text)?.[1];
  return mark && mark !== delimiter ? text.replace(new RegExp(`(?<!${mark})${mark}+$`, 'gm'), '') : text;
}

const tidied = (cells: string[]): string => cells.map((cell) => cell && unprotected(unwrapped(cell))).join('\0');

/** Delimited text as a grid. A row is kept as one string, which takes a fifth of the memory of its cells. */
export function textGrid(file: string, numberOfRecord = (index: number): number => index + 1): Grid {
  const [separatorLine = '', declared] = SEPARATOR_LINE.exec(plainLines(file.slice(0, 1000))) ?? [];
  const padded = plainLines(file).slice(separatorLine.length);
  const first = findLayout(padded, declared);
  const text = unpadded(padded, first);
  const layout = text === padded ? first : findLayout(text, declared);
  const { delimiter, width, splitLabel } = layout;

  const tally = new Tally();
  const records: string[] = [];
  const isShort: boolean[] = [];
  let ending: GridRow['unfinished'] = /[\n"]$/.test(text) ? undefined : 'line';
  eachRecord(Buffer.from(text), layout, ({ cells, open }) => {
    if (cells.length > SHEET_COLUMNS + 1) throw overLimit('columns');
    if (open) ending = 'cell';
    const filled = cells.findLastIndex((cell) => unwrapped(cell) !== '') + 1;
    // A short record may be a piece of a row, and is tidied once that is known.
    isShort.push(cells.length < width);
    const joined = cells.length < width ? cells.join('\0') : tidied(cells);
    if (filled > 0) tally.addRow(filled);
    if (records.push(filled > 0 ? joined : '') > MOST_RECORDS) throw overLimit('rows');
  });

  const cellsAt = (index: number): string[] | undefined => records[index]?.split('\0');
  const rows: (Omit<GridRow, 'cells'> & { joined: string })[] = [];
  for (let index = 0, count = 0; index < records.length; index++, count++) {
    let joined = records[index] ?? '';
    if (joined === '') continue;
    let fault: string | undefined;
    if (isShort[index]) {
      let cells = cellsAt(index) ?? [];
      const whole = cells.length > 1 ? rejoined(cellsAt, index, width) : undefined;
      // Where cells can be quoted, the pieces may as well be a short row and a total, so they are not put together.
      if (whole && delimiter !== '|' && layout.even && breaksInText(cells, cellsAt(index + 1))) fault = BROKEN;
      if (whole && delimiter === '|') [cells, index] = [whole.cells, whole.last];
      if (splitLabel && cells.length < width) fault = shortOfHeader(splitLabel);
      joined = tidied(cells);
    }
    rows.push({
      number: numberOfRecord(count),
      joined,
      fault,
      unfinished: index === records.length - 1 ? ending : undefined,
    });
    records[index] = '';
  }
  return {
    length: rows.length,
    merges: [],
    delimiter,
    row(index: number): GridRow {
      const { number = 0, joined = '', fault, unfinished } = rows[index] ?? {};
      return { number, cells: joined.split('\0'), fault, unfinished };
    },
  };
}

/** Delimited text that was pasted or opened into the first column of a sheet is split; any other grid is left alone. */
export function unpacked(grid: Grid): Grid {
  const packed = (row: GridRow): boolean => filledCount(row) === 1 && !hasIsin(row);
  // A line that was split further has lost what stood between its cells, such as the zero of 1,05.
  for (let index = 0; index < grid.length; index++) if (!packed(grid.row(index))) return grid;
  const lines = firstRows(grid, grid.length).map(
    ({ cells }) => `${cells.map(cellText).join('').replaceAll('\n', ' ')}\n`,
  );
  const inner = textGrid(lines.join(''), (index) => grid.row(index).number);
  return firstRows(inner, SAMPLE_ROWS).some((row) => filledCount(row) > 1 && hasIsin(row)) ? inner : grid;
}
