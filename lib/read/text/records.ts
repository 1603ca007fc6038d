import { CsvError, type InfoRecord, type Options, parse } from 'csv-parse/sync';
import { holdsIsin } from '../table/signs';

export interface Dialect {
  delimiter: string;
  /** The cells in a regular row. */
  width: number;
}

export interface TextRecord {
  cells: string[];
  /** Its quote never closes, because the file ends first. */
  open?: boolean;
}

const [LF, QUOTE] = [10, 34];
const MOST_ODD_RECORDS = 100;
const SWALLOWED = Symbol('swallowed');
const RESTART = Symbol('restart');
const LENIENT: Options = { relax_quotes: true, relax_column_count: true, record_delimiter: '\n' };
/** A pair of quotes inside a quoted cell that was not doubled: `"Alder "Green" Equity"`. */
const INNER_PAIR = /(?<=[ (])"([^\s"][^"]*)"(?=[ )])/g;

/** A cell in quotes with more quotes in it. In `"Alder" and "Birch"`, the outer ones belong to the words. */
const QUOTED_WITH_QUOTES = /^"((?:[^"]*[ (])?"[^\s"][^"]*".*|[^"]*"[^"]*)"$/s;

/** Takes the outer quotes off the cells whose inner ones were not doubled, which the parser leaves as written. */
function withoutOuterQuotes(cells: string[], line: string, delimiter: string): string[] {
  // With three in a row, the quotes were doubled, and those that are left belong to the text.
  if (!line.includes('"') || line.includes('"""')) return cells;
  // Most pipe files quote nothing, so it takes a second quoted cell to show that this one does.
  if (delimiter === '|' && `|${line}`.split('|"').length < 3) return cells;
  return cells.map((cell) => QUOTED_WITH_QUOTES.exec(cell)?.[1] ?? cell);
}

/** Two stray quotes on different lines look like one cell, but what lies between them is a row of the table. */
function swallowsRow(cell: string, { delimiter, width }: Dialect): boolean {
  if (!cell.includes('\n') || cell.split(delimiter).length < Math.max(2, width)) return false;
  return cell.split('\n').some((line) => line.split(delimiter).some(holdsIsin));
}

function attempt(line: string, options: Options): string[] | undefined {
  try {
    return parse(line, { ...LENIENT, ...options })[0];
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
  }
}

/** A line whose quotes break the rules, read in the way that gives a regular row. FinDatEx files quote nothing. */
function oddLine(line: string, { delimiter, width }: Dialect, read?: string[]): string[] {
  const asWritten = read ?? attempt(line, { delimiter }) ?? line.split(delimiter);
  const [whole = ''] = asWritten;
  // A spreadsheet with another delimiter takes each line for one cell, and saves it in quotes.
  const unwrapped = asWritten.length === 1 ? attempt(whole, { delimiter }) : undefined;
  if (unwrapped?.length === width && unwrapped.some(holdsIsin)) return unwrapped;
  const escaped = line.replaceAll('\\"', '""').replace(INNER_PAIR, '""$1""');
  const unquoted = '|\t'.includes(delimiter) ? line.split(delimiter) : undefined;
  const readings = [asWritten, escaped === line ? undefined : attempt(escaped, { delimiter }), unquoted];
  return withoutOuterQuotes(readings.find((cells) => cells?.length === width) ?? asWritten, line, delimiter);
}

/** Calls back with each record of UTF-8 text with LF line ends. A stray quote takes no later row with it. */
export function eachRecord(text: Buffer, dialect: Dialect, onRecord: (record: TextRecord) => void): void {
  const { delimiter, width } = dialect;
  for (let at = 0; at < text.length; ) {
    const from = at;
    const on_record = (cells: string[], { bytes, invalid_field_length }: InfoRecord): undefined => {
      const hasQuotes = text.subarray(at, from + bytes).includes(QUOTE);
      if (hasQuotes && cells.some((cell) => swallowsRow(cell, dialect))) throw SWALLOWED;
      const isRegular = !hasQuotes || (cells.length === width && !cells.some((cell) => cell[0] === '"'));
      const line = isRegular ? '' : text.toString('utf8', at, from + bytes).replace(/\n$/, '');
      at = from + bytes;
      const isOdd = cells.length !== width && line.includes('"') && !line.includes('\n');
      onRecord({ cells: isOdd ? oddLine(line, dialect, cells) : withoutOuterQuotes(cells, line, delimiter) });
      // csv-parse builds an error for each record of another length than its first, so it starts anew after a title.
      if (invalid_field_length > MOST_ODD_RECORDS) throw RESTART;
    };
    try {
      parse(text.subarray(from), { ...LENIENT, delimiter, trim: true, on_record });
      return;
    } catch (error) {
      if (error === RESTART) continue;
      if (error !== SWALLOWED && !(error instanceof CsvError)) throw error;
      const end = text.indexOf(LF, at) + 1 || text.length;
      const unclosed = error instanceof CsvError && error.code === 'CSV_QUOTE_NOT_CLOSED' && text.at(-1) !== LF;
      const open =
        unclosed &&
        !text
          .toString('utf8', end, end + 32_767)
          .split(/[\n,;|\t"]/)
          .some(holdsIsin);
      onRecord({ cells: oddLine(text.toString('utf8', at, end).replace(/\n$/, ''), dialect), open });
      at = open ? text.length : end;
    }
  }
}
