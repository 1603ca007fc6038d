import { LIMITS } from '../limits';
import { overLimit } from '../tally';

export interface Lines {
  count: number;
  at(index: number): string;
  /** The last line has no line end, so the file may have been cut off. */
  endsAbruptly: boolean;
}

const CR = 13;
const LF = 10;
const END_OF_FILE_MARK = 26;

/** Leaves room for blank lines and for line breaks inside cells. */
const MOST_LINES = LIMITS.rows * 40;

/** The lines of UTF-8 text, whatever ends them. Only their places are kept; each is decoded when asked for. */
export function linesOf(bytes: Buffer): Lines {
  const text = bytes.at(-1) === END_OF_FILE_MARK ? bytes.subarray(0, -1) : bytes;
  const find = (byte: number, from: number): number => {
    const at = text.indexOf(byte, from);
    return at < 0 ? text.length : at;
  };
  const bounds: number[] = [];
  let [cr, lf] = [-1, -1];
  for (let start = 0; start < text.length; ) {
    if (cr < start) cr = find(CR, start);
    if (lf < start) lf = find(LF, start);
    const end = Math.min(cr, lf);
    if (bounds.push(start, end) > MOST_LINES * 2) throw overLimit('rows');
    // CR CR LF is a CRLF that went through Windows text mode once more.
    const endsInLf = lf - end <= 1 || (lf - end === 2 && text[end + 1] === CR);
    start = (endsInLf ? lf : end) + 1;
  }
  const hasNul = text.includes(0);
  return {
    count: bounds.length / 2,
    at(index: number): string {
      const line = text.toString('utf8', bounds[index * 2], bounds[index * 2 + 1]);
      return hasNul ? line.replaceAll('\0', '') : line;
    },
    endsAbruptly: bounds.at(-1) === text.length,
  };
}
