import { isFootnoteMark } from '../tidy';

// What SheetJS would lose is written into the file as a mark that it does pass on, and read off the cell afterwards.

/** Begins the text of an error cell. */
export const ERROR_MARK = '\x02';

/** A formula that was saved without being calculated. */
export const NO_RESULT = `${ERROR_MARK}#NO RESULT`;

export interface Font {
  struck?: boolean;
  raised?: boolean;
}

/** A part of a cell's text with a font of its own. */
export type Run = Font & { text: string };

/** A rich text with NUL, which no cell keeps, in place of its struck-out parts and raised footnote marks. */
export function joinRuns(runs: Run[]): string {
  if (runs.every(({ struck, text }) => struck || text.trim() === '')) return runs.map(({ text }) => text).join('');
  const isDropped = ({ text, struck, raised }: Run, at: number): boolean | undefined =>
    struck || (raised && at > 0 && isFootnoteMark(text));
  return runs.map((run, at) => (isDropped(run, at) ? '\0'.repeat(run.text.length) : run.text)).join('');
}

/** The same for a binary workbook, which gives the place at which each font starts. The length stays. */
export function joinRunsAt(text: string, starts: { from: number; font?: Font }[]): string {
  const runs = [{ from: 0, font: {} }, ...starts].map(({ from, font }, at) => ({
    ...font,
    text: text.slice(from, starts[at]?.from),
  }));
  return joinRuns(runs.filter((run) => run.text !== '')).slice(0, text.length);
}
