import { commonest } from '../table/grid';
import { holdsIsin, namesIsin } from '../table/signs';
import { type Dialect, eachRecord } from './records';

export interface Layout extends Dialect {
  /** Most funds' rows have all their cells, so a short one is probably a piece of a row. */
  even: boolean;
  /** A label that an unquoted delimiter seems to have split, so that the header is longer than every row. */
  splitLabel?: string;
}

/** The least likely to be part of a value first, since the first wins a tie. */
const DELIMITERS = ['\t', '|', ';', ','];
const SAMPLE_RECORDS = 200;
const SAMPLE_LENGTH = 1 << 18;

function sampleRecords(text: string, delimiter: string): string[][] {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/\n{2,}/g, '\n')
    .split('\n', SAMPLE_RECORDS * 2)
    .join('\n');
  const records: string[][] = [];
  if (lines.includes(delimiter))
    eachRecord(Buffer.from(lines), { delimiter, width: 0 }, ({ cells }) => records.push(cells));
  return records.slice(0, SAMPLE_RECORDS);
}

/** A piece after a space or an open bracket continues a label, if there are just as many as the header has too many. */
function splitLabelIn(header: string[], funds: string[][], delimiter: string, text: string): string | undefined {
  const surplus = header.findLastIndex(Boolean) + 1 - Math.max(...funds.map((cells) => cells.length));
  if (surplus < 1) return undefined;
  const joined = header.flatMap((piece, at) => {
    const before = header[at - 1] ?? '';
    const spaced = `${before}${delimiter} ${piece}`;
    if (before && piece && text.slice(0, SAMPLE_LENGTH).includes(spaced)) return spaced;
    return /\([^)]*$/.test(before) ? before + delimiter + piece : [];
  });
  return joined.length === surplus ? joined[0] : undefined;
}

/** A delimiter is likely when it sets ISINs free, as values or as a header, and gives rows of one width. */
function trial(text: string, delimiter: string): Layout & { score: number } {
  const records = sampleRecords(text, delimiter);
  const divided = records.filter((cells) => cells.length > 1);
  const funds = divided.filter((cells) => cells.some(holdsIsin));
  const usual = commonest((funds.length > 0 ? funds : divided).map((cells) => cells.length)) ?? 1;
  const headers = divided.filter((cells) => cells.some(namesIsin) && !funds.includes(cells));
  const regular = divided.filter((cells) => cells.length === usual).length;
  const width = headers.length > 0 ? Math.max(...headers.map((cells) => cells.length)) : usual;
  const even = funds.filter((cells) => cells.length === width).length * 2 > funds.length;
  const splitLabel = splitLabelIn(headers.find((cells) => cells.length === width) ?? [], funds, delimiter, text);
  const score = funds.length * SAMPLE_RECORDS + headers.length + regular * (1 - 1 / usual);
  return { delimiter, width, even, splitLabel, score };
}

/** How the text is divided. What Excel's `sep=` line declares wins, if it divides anything. */
export function findLayout(text: string, declared?: string): Layout {
  const trials = [...new Set([declared ?? [], DELIMITERS].flat())].map((delimiter) => trial(text, delimiter));
  return trials.reduce((a, b) => (b.score > a.score && !(a.delimiter === declared && a.score > 0) ? b : a));
}
