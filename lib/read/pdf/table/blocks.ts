import { isinShaped } from '@/lib/standards/identifiers';
import { marksHoldings } from '../factsheet/labels';
import { rowsAround } from '../grid';
import { type Line, overlap, type Phrase, phrasesOf } from '../layout';
import { grouped, median } from '../sequences';

/** The part of a table of ISINs that lies on one page. */
export interface Block {
  header: Line[];
  rows: Phrase[][];
  holdings: boolean;
}

const namesIsin = ({ phrases }: Line): boolean => phrases.some(({ text }) => /isin/i.test(text) && text.length < 30);
const isinCell = ({ phrases }: Line): Phrase | undefined => phrases.find(({ text }) => isinShaped(text) === text);
/** A line of "ISIN  LU0000000009" is a labelled fact, not a row. */
const isinOfRow = (line: Line): Phrase | undefined => (namesIsin(line) ? undefined : isinCell(line));
/** The lines of one header stand close together, in one size. */
const wraps = (line: Line, above: Line): boolean =>
  line.y - above.y < 1.5 * line.size && Math.abs(line.size - above.size) < 0.5;

/** The stretches of a page in which ISINs stand one under the other. */
export function findBlocks(page: Line[]): Block[] {
  const rows = page.flatMap((line, at) => {
    const isin = isinOfRow(line);
    return isin ? [{ isin, line, at }] : [];
  });
  const runs = grouped(
    rows,
    ({ isin, at }, last) =>
      overlap(isin, last.isin) > 0 && at - last.at < 9 && !page.slice(last.at, at).some(namesIsin),
  );
  return runs.map((run, index) => {
    const [first, last = first] = [run[0], run.at(-1)];
    const earliest = (runs[index - 1]?.at(-1)?.at ?? -1) + 1;
    const width = median(run.map(({ line }) => line.phrases.length)) ?? 0;
    const header = headerIn(page.slice(Math.max(earliest, first.at - 8), first.at), width);
    // Without a header, the first row may begin half a line over its ISIN.
    const top = page.findIndex(({ y }) => y > (header.at(-1)?.y ?? first.line.y - first.line.size));
    const withTitle = page.slice(Math.max(earliest, top - header.length - 2), top);
    const holdings = phrasesOf(withTitle).some(({ text }) => marksHoldings(text));
    return { header, rows: rowsOf(page.slice(top), last.at - top, width), holdings };
  });
}

/** The line that says "ISIN", or else the nearest with enough words, together with the lines that it wraps over. */
function headerIn(above: Line[], width: number): Line[] {
  const isWordy = ({ phrases }: Line): boolean =>
    phrases.length >= Math.max(2, width - 1) && phrases.every(({ text }) => /\p{L}/u.test(text) && !/\d{2}/.test(text));
  const main = above.findLast((line) => namesIsin(line) && !isinCell(line)) ?? above.findLast(isWordy);
  return grouped(above, wraps).find((lines) => main && lines.includes(main)) ?? [];
}

/** A full line without an ISIN is a row too, or its values would join another. */
function rowsOf(lines: Line[], lastIsin: number, width: number): Phrase[][] {
  const isFull = ({ phrases }: Line): boolean =>
    phrases.length >= Math.max(3, width - 1) && phrases.some(({ text }) => /\d/.test(text));
  const keys = lines.slice(0, lastIsin + 1).flatMap((line) => {
    const first = isinOfRow(line) ?? (isFull(line) && line.phrases.at(-1));
    return first ? [{ first, bottom: first.y }] : [];
  });
  return rowsAround(lines.slice(0, lastIsin + 4), keys);
}
