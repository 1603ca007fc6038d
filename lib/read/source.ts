import type { FieldName } from '@/lib/standards/types';

export type FileFormat = 'csv' | 'xlsx' | 'xls' | 'pdf';

/** A workbook cell that is more than text. */
export type TypedCell =
  /**
   * `text` is a plain decimal with a point. A cell showing 1.5% has the text 0.015 and `percent`.
   * In a workbook that counts days from 1904, `epochShift` makes the number a serial of the 1900 system.
   */
  | { kind: 'number'; text: string; percent?: boolean; shown?: string; epochShift?: number }
  /** `text` is `YYYY-MM-DD`, `YYYY-MM-DD hh:mm:ss` or `hh:mm:ss`; `serial` is the number behind it.
   * `shown` is set if its format leaves out the day: Mar-15. */
  | { kind: 'date'; text: string; serial: string; shown?: string }
  /** `text` is what the spreadsheet shows, such as #N/A. */
  | { kind: 'error'; text: string }
  /** A value that must not be read: it is struck out, or the file breaks off in it. Like an error, it says nothing. */
  | { kind: 'error'; text: string; unread: 'struck' | 'cut'; was: string };

/** A cell as the file has it. Blank is the empty string. */
export type Cell = string | TypedCell;

export const cellText = (cell: Cell): string => (typeof cell === 'string' ? cell : cell.text);

export type UnreadCell = Extract<TypedCell, { was: string }>;

export const struckOut = (was: string): UnreadCell => ({
  kind: 'error',
  text: `${was} (struck out)`,
  unread: 'struck',
  was,
});
export const cutOff = (was: string): UnreadCell => ({ kind: 'error', text: `${was} (cut off)`, unread: 'cut', was });

export const isUnread = (cell: Cell): cell is UnreadCell => typeof cell !== 'string' && 'unread' in cell;
export const isStruck = (cell: Cell): cell is UnreadCell => isUnread(cell) && cell.unread === 'struck';

export interface SourceColumn {
  /** The header made unique within the file; a column without a header is `Column C`. */
  name: string;
  /** The best single header: the official code where a header row has one. Empty without a header row. */
  header: string;
  /** Every header text above this column, top first, with merged cells spread over their columns. */
  headerRows: string[];
  /** The spreadsheet letter; where funds run across the sheet, the row number. */
  letter: string;
  /** The sheet hides it. A visible column with the same fact goes before it. */
  hidden?: boolean;
  /** Present when the column is one fact found in a PDF document. */
  fact?: DocumentFact;
}

export interface DocumentFact {
  page: number;
  /** The words that the value came from. */
  quote: string;
  /** Set when the document's fixed structure, not the label, says which field this is. */
  target?: FieldName;
  /** Why the value must be held although it was read well. */
  hold?: string;
  /** The amount that is printed with this rate bears it out, so it is right however unusual. */
  proven?: true;
  /** The document's text lacks it, and the file's name stands in. */
  fromFileName?: true;
  afterEntryCost?: AfterEntryCost;
}

/** Marks a scenario return that a KID prints after an entry cost, which the record defines before it. */
export interface AfterEntryCost {
  /** The cost as a fraction, and the years that the return is an average of. Both are set where it can be converted. */
  entryCost?: string;
  years?: string;
  /** A user of 0.1.0 accepted it into the record as printed. */
  accepted?: true;
}

export interface SourceRow {
  /** The row number that a spreadsheet shows; where funds run across the sheet, the column's number. */
  number: number;
  /** One for each of the table's columns. */
  cells: Cell[];
  page?: number;
  /** Why the row cannot be trusted, such as more cells than headers. It is reported and not saved. */
  fault?: string;
  /** The sheet hides it. A visible row of the same ISIN goes before it. */
  hidden?: boolean;
  /** A value that is read, but may be incomplete or one column off, and why. */
  doubt?: { column: number; reason: string };
}

export interface SourceTable {
  sheet: string | null;
  columns: SourceColumn[];
  /** Fields run down the side and funds across. */
  transposed?: boolean;
  /** The text of each row above the header, and of each row below the funds, cut to a few hundred characters. */
  titles?: string[];
  footnotes?: string[];
  /** Data rows only, a few hundred at a time. Each call starts again at the first row. */
  batches(): AsyncIterable<SourceRow[]>;
}

export type DocumentKind = 'KID' | 'KIID' | 'factsheet' | 'table';

/** An opened file. A PDF document is a table of one row, with a column for each fact. */
export interface Source {
  format: FileFormat;
  tables: SourceTable[];
  skipped: { sheet: string; reason: string }[];
  document?: DocumentKind;
  /** Set for text that is not Unicode: how it was read, and how the same words read in other encodings. */
  encoding?: { name: string; example: string; alternatives: { name: string; label: string; example: string }[] };
}
