import { isinShaped } from '@/lib/standards/identifiers';
import { marksHoldings } from '../factsheet/labels';
import { rowsAround } from '../grid';
import { type Line, median, overlap, type Phrase, phrasesOf } from '../layout';

/** The part of a table of ISINs that lies on one page. */
export interface Block {
  header: Line[];
  rows: Phrase[][];
  holdings: boolean;
}

const isinCell = (line: Line): Phrase | undefined => line.phrases.find(({ text }) => isinShaped(text) === text);
const namesIsin = (line: Line): boolean => line.phrases.some(({ text }) => /isin/i.test(text) && text.length < 30);
/** A line of "ISIN  LU0000000009" is a labelled fact, not a row. */
const isRow = (line: Line): boolean => isinCell(line) !== undefined && !namesIsin(line);
const isTight = (above: Line, below: Line): boolean => below.y - above.y < 1.5 * below.size;

/** The stretches of a page in which ISINs stand one under the other. */
export function findBlocks(page: Line[]): Block[] {
  const runs: number[][] = [];
  for (const [index, line] of page.entries()) {
    if (!isRow(line)) continue;
    const run = runs.at(-1);
    const last = run?.at(-1) ?? 0;
    const [above, below] = [page[last], line].map((it) => it && isinCell(it));
    const follows = above && below && overlap(above, below) > 0 && index - last < 9;
    if (run && follows && !page.slice(last + 1, index).some(namesIsin)) run.push(index);
    else runs.push([index]);
  }
  return runs.map((run, index) => blockOf(page, run, (runs[index - 1]?.at(-1) ?? -1) + 1));
}

function blockOf(page: Line[], anchors: number[], earliest: number): Block {
  const [first = 0] = anchors;
  const width = median(anchors.map((index) => page[index]?.phrases.length ?? 0)) ?? 0;
  const [from, to] = headerRange(page, Math.max(earliest, first - 8), first, width);
  const header = page.slice(from, to);
  const title = page.slice(Math.max(earliest, from - 2), from);
  const holdings = phrasesOf([...title, ...header]).some(({ text }) => marksHoldings(text));
  return { header, rows: rowsOf(page.slice(to), (anchors.at(-1) ?? 0) - to, width), holdings };
}

/** The line that says "ISIN", or else the nearest with enough words, together with the lines that it wraps over. */
function headerRange(page: Line[], earliest: number, first: number, width: number): [number, number] {
  const above = page.slice(earliest, first);
  const isWordy = ({ phrases }: Line): boolean =>
    phrases.length >= Math.max(2, width - 1) && phrases.every(({ text }) => /\p{L}/u.test(text) && !/\d{2}/.test(text));
  const named = above.findLastIndex((line) => namesIsin(line) && !isinCell(line));
  const at = named < 0 ? above.findLastIndex(isWordy) : named;
  const wraps = (index: number): boolean => {
    const [upper, lower] = [page[index - 1], page[index]];
    return !!upper && !!lower && isTight(upper, lower) && Math.abs(upper.size - lower.size) < 0.5;
  };
  if (at < 0) {
    let top = first;
    while (top > earliest && wraps(top) && (page[first]?.y ?? 0) - (page[top - 1]?.y ?? 0) < (page[first]?.size ?? 0))
      top--;
    return [top, top];
  }
  let [from, to] = [earliest + at, earliest + at + 1];
  while (from > earliest && wraps(from)) from--;
  while (to < first && wraps(to)) to++;
  return [from, to];
}

/** A full line without an ISIN is a row too, or its values would join another. */
function rowsOf(lines: Line[], lastIsin: number, width: number): Phrase[][] {
  const isFull = ({ phrases }: Line): boolean =>
    phrases.length >= Math.max(3, width - 1) && phrases.some(({ text }) => /\d/.test(text));
  const keys = lines.slice(0, lastIsin + 1).flatMap((line) => {
    const first = isRow(line) ? isinCell(line) : isFull(line) && line.phrases.at(-1);
    return first ? [{ first, bottom: first.y }] : [];
  });
  return rowsAround(lines.slice(0, lastIsin + 4), keys);
}
