import { holdsIsin, isBareTotal, isFigure, shapeOf } from '../table/signs';
import { SHEET_COLUMNS } from '../tally';
import type { Lines } from './lines';

// RFC 4180, read with the knowledge that FinDatEx files do not quote at all: a quote mark opens a quoted cell only if
// that cell then closes properly, and is otherwise text. General parsers cannot take a quote back, and lose rows to it.

export interface Dialect {
  delimiter: string;
  /** The cells in a regular row. */
  width: number;
  /** Most funds' rows have all their cells, so a short one is probably a piece of a row. */
  even?: boolean;
  /** A label that an unquoted delimiter seems to have split, so that the header is longer than every row. */
  splitLabel?: string;
}

export interface TextRecord {
  cells: string[];
  /** The line after the record. */
  next: number;
  /** Its last cell opens a quote that never closes. */
  open?: boolean;
  /** It seems to go on in the next line. */
  broken?: boolean;
}

interface Place {
  index: number;
  line: string;
  at: number;
}

type QuotedCell = Place & { text: string };

/** Excel's longest cell. */
const LONGEST_CELL = 32_767;
const MOST_BREAKS = 100;

/** Writers of pipes and tabs count on text not holding any, and often quote nothing. */
const rarelyQuoted = (delimiter: string): boolean => delimiter === '|' || delimiter === '\t';

const split = (line: string, delimiter: string): string[] => line.split(delimiter, SHEET_COLUMNS + 2);

function afterSpaces(line: string, from: number): number {
  let at = from;
  while (line[at] === ' ') at++;
  return at;
}

/** Where the cell ends, if the quote mark at `quote` closes it. */
function cellEnd(line: string, quote: number, delimiter: string): number | undefined {
  const end = afterSpaces(line, quote + 1);
  return end === line.length || line[end] === delimiter ? end : undefined;
}

function strictlyQuoted(lines: Lines, start: Place, delimiter: string): QuotedCell | undefined {
  let { index, line, at } = start;
  let text = '';
  for (;;) {
    const quote = line.indexOf('"', at);
    if (quote < 0) {
      if (++index === lines.count) return undefined;
      text += `${line.slice(at)}\n`;
      line = lines.at(index);
      at = 0;
    } else if (line[quote + 1] === '"') {
      text += line.slice(at, quote + 1);
      at = quote + 2;
    } else {
      const end = cellEnd(line, quote, delimiter);
      return end === undefined ? undefined : { text: text + line.slice(at, quote), index, line, at: end };
    }
  }
}

/** `"Alder "Green" Equity"`: a quoted cell whose inner pairs of quotes were left alone, or escaped by backslashes. */
function looselyQuoted({ index, line, at }: Place, delimiter: string): QuotedCell | undefined {
  const rest = line.slice(at, at + LONGEST_CELL);
  if (!/^[^"]*[ (\\]"[^\s"]/.test(rest)) return undefined;
  let inner = 0;
  for (let quote = rest.indexOf('"'); quote >= 0; quote = rest.indexOf('"', quote + 1), inner++) {
    if (rest[quote - 1] === delimiter) return undefined;
    const end = inner % 2 === 0 ? cellEnd(line, at + quote, delimiter) : undefined;
    if (end !== undefined) return { text: rest.slice(0, quote).replaceAll('\\"', '"'), index, line, at: end };
  }
  return undefined;
}

/** Two stray quotes on different lines look like one cell, but what lies between them is a row of the table. */
function swallowsRow(text: string, { delimiter, width }: Dialect): boolean {
  return (
    width > 1 &&
    split(text, delimiter).length >= width &&
    text.split('\n').some((line) => split(line, delimiter).some(holdsIsin))
  );
}

function quotedCell(lines: Lines, start: Place, dialect: Dialect): QuotedCell | undefined {
  const cell = strictlyQuoted(lines, start, dialect.delimiter) ?? looselyQuoted(start, dialect.delimiter);
  return cell && cell.index > start.index && swallowsRow(cell.text, dialect) ? undefined : cell;
}

function quotedRecord(lines: Lines, start: Place, dialect: Dialect): TextRecord {
  const cells: string[] = [];
  let { index, line, at } = start;
  let open = false;
  let quote = -1;
  for (; at <= line.length && cells.length < SHEET_COLUMNS + 2; at++) {
    if (quote < at || index > start.index) quote = line.indexOf('"', at);
    if (quote < 0) return { cells: cells.concat(split(line.slice(at), dialect.delimiter)), next: index + 1, open };
    const first = afterSpaces(line, at);
    const quoted = line[first] === '"' ? quotedCell(lines, { index, line, at: first + 1 }, dialect) : undefined;
    if (quoted) {
      cells.push(quoted.text);
      ({ index, line, at } = quoted);
      open = false;
    } else {
      const end = line.indexOf(dialect.delimiter, at);
      cells.push(line.slice(at, end < 0 ? undefined : end));
      const lastOrQuoting = end < 0 || !rarelyQuoted(dialect.delimiter);
      open ||= line[first] === '"' && lastOrQuoting && !line.includes('"', first + 1);
      at = end < 0 ? line.length : end;
    }
  }
  return { cells, next: index + 1, open };
}

/** A spreadsheet with another delimiter takes each line for one cell, and saves it in quotes if it has any inside. */
function unwrappedRecord(record: TextRecord, dialect: Dialect): TextRecord {
  const line = record.cells[0] ?? '';
  const inner: Lines = { count: 1, at: () => line, endsAbruptly: false };
  const { cells } = quotedRecord(inner, { index: 0, line, at: 0 }, dialect);
  return cells.length === dialect.width && cells.some(holdsIsin) ? { cells, next: record.next } : record;
}

function recordAt(lines: Lines, index: number, dialect: Dialect): TextRecord {
  const read = lines.at(index);
  const line = read[0] === '\uFEFF' ? read.slice(1) : read;
  if (!line.includes('"')) return { cells: split(line, dialect.delimiter), next: index + 1 };
  const record = quotedRecord(lines, { index, line, at: 0 }, dialect);
  if (record.cells.length === 1) return unwrappedRecord(record, dialect);
  if (record.cells.length >= dialect.width || !rarelyQuoted(dialect.delimiter)) return record;
  const cells = split(line, dialect.delimiter);
  return cells.length === dialect.width ? { cells, next: index + 1 } : record;
}

/** A row that unquoted line breaks cut into pieces, if the pieces add up to exactly one row with one fund. */
function rejoined(lines: Lines, first: TextRecord, dialect: Dialect): TextRecord | undefined {
  const cells = [...first.cells];
  let funds = Number(cells.some(holdsIsin));
  let { next } = first;
  while (cells.length < dialect.width && next < Math.min(lines.count, first.next + MOST_BREAKS)) {
    const piece = recordAt(lines, next, dialect);
    funds += Number(piece.cells.some(holdsIsin));
    // In a file that leaves out trailing blanks, a short row and the total under it may add up as well.
    if (funds > 1 || isFigure(cells.at(-1) ?? '') || isBareTotal(piece.cells.find(Boolean) ?? '')) return undefined;
    const indented = cells[0] === '' && piece.cells[0] === '' && piece.cells.length > 1;
    if (indented) return undefined;
    cells.push(`${cells.pop()}\n${piece.cells[0]}`, ...piece.cells.slice(1));
    next = piece.next;
  }
  return cells.length === dialect.width && cells.some(holdsIsin) ? { cells, next } : undefined;
}

/** A fund's row that stops in a text, which goes on in the next line. */
function breaksInText(lines: Lines, { cells, next }: TextRecord, { delimiter }: Dialect): boolean {
  if (next === lines.count || !cells.some(holdsIsin) || shapeOf(cells.at(-1) ?? '') !== 'text') return false;
  return !lines.at(next).startsWith(delimiter);
}

/** The record that starts on a line. Its cells are not yet tidied. */
export function readRecord(lines: Lines, index: number, dialect: Dialect): TextRecord {
  const record = recordAt(lines, index, dialect);
  if (record.cells.length < 2 || record.cells.length >= dialect.width) return record;
  if (dialect.delimiter === '|') return rejoined(lines, record, dialect) ?? record;
  // Where cells can be quoted, the pieces may as well be a short row and a total, so they are not put together.
  const broken = dialect.even && breaksInText(lines, record, dialect) && rejoined(lines, record, dialect);
  return broken ? { ...record, broken: true } : record;
}
