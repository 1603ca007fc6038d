import type { DateOrder } from '@/lib/read/parse/date';
import type { DecimalMark } from '@/lib/read/parse/number';
import type { Cell, SourceColumn, SourceTable } from '@/lib/read/source';

/** What the first pass learnt about one column, in bounded memory. */
export interface ColumnProfile {
  column: SourceColumn;
  /** Cells that are neither blank nor a placeholder such as "n/a". */
  filled: number;
  /**
   * Distinct non-blank cells in order of appearance. In a long column, the first and the telling ones.
   * Placeholders that may be real values (NA, None) are here, though not in `filled`.
   */
  values: { cell: Cell; count: number }[];
  /** The cells of the table's first rows, so that columns can be compared row by row. */
  firstCells?: Cell[];
}

export interface TableProfile extends Pick<SourceTable, 'sheet' | 'titles' | 'footnotes'> {
  rows: number;
  columns: ColumnProfile[];
}

export const SCALES = ['fraction', 'percent', 'permille', 'bps'] as const;
export type Scale = (typeof SCALES)[number];

/** Other ways to read a held cell: in a scale of its own, as months, with day and month exchanged, or as the next day. */
export const REREADINGS = [...SCALES, 'months', 'exchanged', 'next_day'] as const;
export type Rereading = (typeof REREADINGS)[number];

export const DATE_ORDERS = ['dmy', 'mdy'] as const satisfies DateOrder[];
/** `ymd` is for dates of three two-digit numbers, such as 15-03-16. */
export const DATE_ORDER_CHOICES = [...DATE_ORDERS, 'ymd'] as const;

export const DECIMAL_MARKS = ['.', ','] as const satisfies DecimalMark[];

export type { DateOrder, DecimalMark };

export type HeaderUnit = 'months' | 'weeks' | 'days' | 'thousands' | 'millions';

/** What a user said about how to read a column. */
export interface ReadingChoice {
  scale?: Scale;
  dateOrder?: (typeof DATE_ORDER_CHOICES)[number];
  decimalMark?: DecimalMark;
  /** Source text to the text that is read in its place, usually a list value. */
  translations?: Record<string, string>;
  /** How to read the cells that would be held, and no others. */
  heldAs?: Rereading[];
  /** The column's held values are right as read. */
  confirmed?: boolean;
}

/** How a column's cells are read. Plain data, stored with the import. */
export interface Reading extends ReadingChoice {
  /** The parts that stay a guess. Cells whose value depends on one are held. */
  guessed: ('scale' | 'dateOrder' | 'decimalMark')[];
  /** In a column that seems to mix scales, the sizes of bare number (from, and below) that are held. */
  doubtful?: { from: number; below: number };
  /** Most cells with a percent sign or format are implausible, so the high ones among the rest are held too. */
  inflated?: boolean;
  /** The unit that the header gives to bare numbers that are no rates. */
  headerUnit?: HeaderUnit;
  /** A period's bare numbers look like months, though nothing says so. They are held. */
  mayBeMonths?: boolean;
  /** The spreadsheet seems to have exchanged day and month in the cells that it made into dates. They are held. */
  swappedDates?: boolean;
  /** The dates seem to be midnights that were written in UTC, and so on the day before. They are held. */
  shiftedToUtc?: boolean;
  /** Where held cells are both read anew and confirmed: the reading that tells which cells were held. */
  unconfirmed?: Reading;
  /** Dates such as 15-03-16 begin with their year. Where that is only likely, they are held. */
  yearFirst?: 'stated' | 'likely';
  /** The header names a scale, so the column holds no amounts. */
  ratesOnly?: boolean;
  /** Words that are no list value or number are kept as they are. */
  keepsWords?: boolean;
  /** The cells are amounts or times, and are read for the currency or zone that they name, or else the header. */
  besideAmount?: { ofHeader?: string };
  /** Why every value is held, although each can be read. */
  doubt?: string;
  /** No date cell shows a day, and all are the 1st: they are months, which the spreadsheet made into dates. */
  monthsOnly?: boolean;
  /** Why it is read so, for a person. */
  reason?: string;
}

/** Why a cell is held or invalid; each is the id of a rule. */
export type HeldRule =
  | 'held.scale'
  | 'held.date_order'
  | 'held.time_zone'
  | 'held.decimal_mark'
  | 'held.implausible'
  | 'held.bound'
  | 'held.document';
export type InvalidRule = 'invalid.type' | 'invalid.list' | 'invalid.range' | 'invalid.length' | 'invalid.check_digit';

export type Converted =
  /** `done` says in a few words what was changed, if more than white space was: "percent to fraction". */
  | { state: 'ok'; value: string; done?: string }
  /** `error` is the text of a spreadsheet error cell. `notApplicable` is openfunds' `[N/A]`, which exports repeat. */
  | { state: 'blank'; error?: string; notApplicable?: true }
  /** openfunds' `[IGNORE]`: leave the stored value alone. */
  | { state: 'ignore' }
  | { state: 'held'; value: string; rule: HeldRule; message: string; done?: string }
  | { state: 'invalid'; rule: InvalidRule; message: string };

/** A structured security's costs are amounts (U), or relative to its reference price (P). */
export const QUOTATIONS = ['U', 'P', 'unknown'] as const;
export type Quotation = (typeof QUOTATIONS)[number];

/** `structured` is given in an EMT row of a structured security, where some costs have another unit. */
export type CellConverter = (cell: Cell, structured?: Quotation) => Converted;

/** What the result card asks about a column with held values. */
export interface Question {
  text: string;
  /** The first answer confirms the present reading. `reads` shows the examples as that answer would read them. */
  answers: { label: string; choice: ReadingChoice; reads: string[] }[];
  /** Up to three held cells, as the file has them. */
  examples: string[];
}

/** What `decideReading` knows beside the column itself. */
export interface ReadingContext {
  /** The header is the field's official code. */
  official: boolean;
  /** A person typed the values where percentages were asked for, as in a request sheet. */
  asksPercent?: boolean;
  table: TableProfile;
  /** The user's word on this import. It wins. */
  choice?: ReadingChoice;
  /** Memory or the crosswalk. It settles doubt, but the values can veto it. */
  hint?: ReadingChoice;
}
