import { commonest } from '../table/grid';
import { holdsIsin, namesIsin } from '../table/signs';
import type { Lines } from './lines';
import { type Dialect, readRecord } from './records';

/** The least likely to be part of a value first, since the first wins a tie. */
const DELIMITERS = ['\t', '|', ';', ','];
const SAMPLE_RECORDS = 200;
const SAMPLE_CELLS = 100_000;

function sampleRecords(lines: Lines, start: number, delimiter: string): string[][] {
  const records: string[][] = [];
  for (let index = start, size = 0; index < lines.count && records.length < SAMPLE_RECORDS && size < SAMPLE_CELLS; ) {
    const { cells, next } = readRecord(lines, index, { delimiter, width: 0 });
    if (cells.length > 1 || cells[0] !== '') records.push(cells);
    size += cells.length;
    index = next;
  }
  return records;
}

/** A piece after a space or an open bracket continues a label, if there are just as many as the header has too many. */
function splitLabelIn(header: string[], funds: string[][], delimiter: string): string | undefined {
  const surplus = header.findLastIndex(Boolean) + 1 - Math.max(...funds.map((cells) => cells.length));
  const joined = header.flatMap((piece, at) => {
    const before = header[at - 1] ?? '';
    return before && (/^ \S/.test(piece) || /\([^)]*$/.test(before)) ? before + delimiter + piece : [];
  });
  return joined.length === surplus ? joined[0] : undefined;
}

/** A delimiter is likely when it sets ISINs free, as values or as a header, and gives rows of one width. */
function trial(lines: Lines, start: number, delimiter: string): Dialect & { score: number } {
  const records = sampleRecords(lines, start, delimiter);
  const divided = records.filter((cells) => cells.length > 1);
  const funds = divided.filter((cells) => cells.some(holdsIsin));
  const usual = commonest((funds.length > 0 ? funds : divided).map((cells) => cells.length)) ?? 1;
  const headers = divided.filter((cells) => cells.some(namesIsin) && !funds.includes(cells));
  const regular = divided.filter((cells) => cells.length === usual).length;
  const width = headers.length > 0 ? Math.max(...headers.map((cells) => cells.length)) : usual;
  const even = funds.filter((cells) => cells.length === width).length * 2 > funds.length;
  const splitLabel = splitLabelIn(headers.find((cells) => cells.length === width) ?? [], funds, delimiter);
  const score = funds.length * SAMPLE_RECORDS + headers.length + regular * (1 - 1 / usual);
  return { delimiter, width, even, splitLabel, score };
}

/** How the text is divided, and the line where its rows start: Excel's `sep=` line is not one of them. */
export function findDialect(lines: Lines): { dialect: Dialect; start: number } {
  const declared = /^"?sep=([^"])"?[\s,;|]*$/i.exec(lines.count > 0 ? lines.at(0) : '')?.[1];
  const start = declared ? 1 : 0;
  const trials = [...new Set([declared ?? [], DELIMITERS].flat())].map((delimiter) => trial(lines, start, delimiter));
  const best = trials.reduce((a, b) => (b.score > a.score && !(a.delimiter === declared && a.score > 0) ? b : a));
  return { dialect: best, start };
}
