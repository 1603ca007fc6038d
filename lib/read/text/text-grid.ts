import { cut } from '../cut';
import { cellText } from '../source';
import { filledCount, firstRows, type Grid, type GridRow } from '../table/grid';
import { hasIsin } from '../table/signs';
import { overLimit, SHEET_COLUMNS, Tally } from '../tally';
import { unprotected, unwrapped } from '../tidy';
import { findDialect } from './dialect';
import type { Lines } from './lines';
import { readRecord } from './records';

const SAMPLE_ROWS = 50;
const BROKEN = 'The row seems to go on in the next line. Put quotes around a value that has a line break in it.';
const shortOfHeader = (label: string): string =>
  `The header has more cells than the rows, so values may be under the wrong labels. If "${cut(label, 60)}" is one label, put quotes around it; if not, remove the space or bracket.`;

/** A spreadsheet that saves a file with another delimiter again fills up its lines with its own. */
function unpadded(lines: Lines): Lines {
  const mark = lines.count > 0 ? /[,;]$/.exec(lines.at(0))?.[0] : undefined;
  if (!mark || findDialect(lines).dialect.delimiter === mark) return lines;
  const padding = new RegExp(`(?<!${mark})${mark}+$`);
  return { ...lines, at: (index) => lines.at(index).replace(padding, '') };
}

/** Delimited text as a grid. Only where each row starts is kept; a row is split again whenever it is read. */
export function textGrid(text: Lines, numberOfLine?: (line: number) => number): Grid {
  const lines = unpadded(text);
  const { dialect, start } = findDialect(lines);
  const tally = new Tally();
  const starts: number[] = [];
  const numbers: number[] = [];
  for (let line = start, record = 0; line < lines.count; record++) {
    const { cells, next } = readRecord(lines, line, dialect);
    if (cells.length > SHEET_COLUMNS + 1) throw overLimit('columns');
    const width = cells.findLastIndex((cell) => unwrapped(cell) !== '') + 1;
    if (width > 0) {
      tally.addRow(width);
      starts.push(line);
      numbers.push(numberOfLine?.(line) ?? record + 1);
    }
    line = next;
  }
  return {
    length: starts.length,
    merges: [],
    delimiter: dialect.delimiter,
    row(index: number): GridRow {
      const { cells, next, open, broken } = readRecord(lines, starts[index] ?? 0, dialect);
      for (let at = 0; at < cells.length; at++) {
        const cell = cells[at];
        if (cell) cells[at] = unprotected(unwrapped(cell));
      }
      const row: GridRow = { number: numbers[index] ?? 0, cells };
      if (broken) row.fault = BROKEN;
      if (dialect.splitLabel && cells.length < dialect.width) row.fault = shortOfHeader(dialect.splitLabel);
      if (next === lines.count && lines.endsAbruptly) row.unfinished = open ? 'cell' : 'line';
      return row;
    },
  };
}

/** Delimited text that was pasted or opened into the first column of a sheet is split; any other grid is left alone. */
export function unpacked(grid: Grid): Grid {
  const packed = (row: GridRow): boolean => filledCount(row) === 1 && !hasIsin(row);
  // A line that was split further has lost what stood between its cells, such as the zero of 1,05.
  for (let index = 0; index < grid.length; index++) if (!packed(grid.row(index))) return grid;
  const at = (index: number): string => grid.row(index).cells.map(cellText).join('');
  const inner = textGrid({ count: grid.length, at, endsAbruptly: false }, (line) => grid.row(line).number);
  return firstRows(inner, SAMPLE_ROWS).some((row) => filledCount(row) > 1 && hasIsin(row)) ? inner : grid;
}
