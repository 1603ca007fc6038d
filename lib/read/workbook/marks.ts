import { isFootnoteMark } from '../tidy';

// What SheetJS would lose is written into the file as a mark that it does pass on, and read off the cell afterwards.

/** These begin the text of a struck-out cell, and of an error cell. */
export const STRUCK_MARK = '\x01';
export const ERROR_MARK = '\x02';
/** The text before it has the cell's font, and the text after it has its own. */
export const OWN_FONT_MARK = '\x03';
/** Stands between a cell's text and the address that a formula links it to. */
export const LINK_MARK = '\x04';

/** A formula that was saved without being calculated. */
export const NO_RESULT = `${ERROR_MARK}#NO RESULT`;

/** The built-in number format that struck-out cells are given. Cells that really have it get the usual scientific one. */
export const STRUCK_FORMAT = { id: 48, code: '##0.0E+0' };
const [SCIENTIFIC, SHORT_DATE] = [11, 14];
/** ECMA-376 part 1, 18.8.30: the dates of East Asian locales, which SheetJS has no format for. */
const LOCAL_DATES = [27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58];

export interface Font {
  struck?: boolean;
  raised?: boolean;
}

/** The number format that a cell style is given in place of its own. */
export function markedFormat(id: number, font?: Font): number {
  if (font?.struck) return STRUCK_FORMAT.id;
  if (id === STRUCK_FORMAT.id) return SCIENTIFIC;
  return LOCAL_DATES.includes(id) ? SHORT_DATE : id;
}

/** A part of a cell's text with a font of its own. */
export type Run = Font & { text: string };

/** A rich text with NUL, which no cell keeps, in place of its struck-out parts and raised footnote marks. */
export function joinRuns(runs: Run[]): string {
  const worded = runs.filter(({ text }) => text.trim() !== '');
  if (worded.length > 0 && worded.every(({ struck }) => struck))
    return STRUCK_MARK + runs.map(({ text }) => text).join('');
  const isDropped = ({ text, struck, raised }: Run, at: number): boolean | undefined =>
    struck || (raised && at > 0 && isFootnoteMark(text));
  return runs.map((run, at) => (isDropped(run, at) ? '\0'.repeat(run.text.length) : run.text)).join('');
}

/** The same for a binary workbook, which gives the place at which each font starts. The length stays. */
export function joinRunsAt(text: string, starts: { from: number; font?: Font }[], cellFont: Font = {}): string {
  const runs = [{ from: 0, font: cellFont }, ...starts].map(({ from, font }, at) => ({
    ...font,
    text: text.slice(from, starts[at]?.from),
  }));
  return joinRuns(runs.filter((run) => run.text !== '')).slice(0, text.length);
}

/** The same for XML whose nested tags each change the font. */
export function joinNestedRuns(xml: string, cellFont: Font, fontOf: (tag: string) => Font | undefined): string {
  const runs: Run[] = [];
  const open = [cellFont];
  for (const [piece, raw] of xml.matchAll(/<!\[CDATA\[(.*?)\]\]>|<[^<>]*>|[^<]+/gs)) {
    if (raw !== undefined || piece[0] !== '<')
      runs.push({ ...open.at(-1), text: raw?.replaceAll('&', '&amp;').replaceAll('<', '&lt;') ?? piece });
    else if (piece[1] === '/') open.pop();
    else if (!piece.endsWith('/>')) open.push({ ...open.at(-1), ...fontOf(piece) });
  }
  return joinRuns(runs);
}

/** What a sheet hides, counted from zero, for the formats in which SheetJS does not tell. */
export interface Hidden {
  sheet?: boolean;
  rows: Set<number>;
  columns: Set<number>;
}

export interface RuleNote {
  /** The workbook has a conditional format that strikes out. */
  strikesByRule: boolean;
}

/** Rows or columns that one tag describes, counted from zero, up to but not including `to`. */
export interface Span {
  from: number;
  to: number;
  style?: string;
}

export const styleAt = (spans: Span[], column: number): string | undefined =>
  spans.find(({ from, to }) => from <= column && column < to)?.style;

export function addRange(places: Set<number>, from: number, to: number, limit: number): void {
  for (let place = Math.max(0, from); place < Math.min(to, limit); place++) places.add(place);
}
