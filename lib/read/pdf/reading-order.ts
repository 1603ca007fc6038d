import { type Line, linesOf, type Phrase, phrasesOf } from './layout';

interface Band {
  gutter: number;
  from: number;
  to: number;
  weight: number;
}

/** A line of a column of prose, unlike a cell of a table, has about this many characters or more. */
const PROSE_LENGTH = 32;
const WIDEST_MARGIN = 160;
const DEEPEST = 12;

/** The lines in the order a person reads them: where text is set in columns, one column after the other. */
export function inReadingOrder(lines: Line[], isHeading: (phrase: Phrase) => boolean): Line[] {
  const sections: Line[][] = [];
  const mixed = new Set([...new Set(lines.map((line) => line.page))].filter((page) => hasWideLine(lines, page)));
  for (const [index, line] of lines.entries()) {
    const opens = mixed.has(line.page) && line.phrases.some(isHeading) && standsAlone(lines, index);
    if (opens || line.page !== lines[index - 1]?.page) sections.push([]);
    sections.at(-1)?.push(line);
  }
  // Headings in a margin are no column of their own.
  const isText = (phrase: Phrase): boolean => isProse(phrase) && !isHeading(phrase);
  const prose = new Set(phrasesOf(lines).filter(isText));
  return sections.flatMap((section) => untangle(section, prose, 0));
}

/** On a page without one, the columns run from top to bottom whatever the headings in them. */
function hasWideLine(lines: Line[], page: number): boolean {
  const own = lines.filter((line) => line.page === page);
  const { margin, right } = measure(own);
  const gutter = (margin + right) / 2;
  return own.some((line) => crosses(line, gutter));
}

/** Where the page's text starts and ends. */
export function measure(page: Line[]): { margin: number; right: number } {
  const phrases = phrasesOf(page);
  return { margin: Math.min(...phrases.map(({ x }) => x)), right: Math.max(...phrases.map(({ right }) => right)) };
}

/** A heading with text beside it heads only its own column, unless it stands in the margin. */
function standsAlone(lines: Line[], index: number): boolean {
  const [above, line, below] = [lines[index - 1], lines[index], lines[index + 1]];
  const [heading, beside] = line?.phrases ?? [];
  if (!heading || beside) return false;
  const indent = (below?.phrases[0]?.x ?? 0) - heading.x;
  const isInMargin = indent > heading.right - heading.x && indent < WIDEST_MARGIN;
  return isInMargin || ![above, below].some((other) => other && Math.abs(other.y - heading.y) < 0.6 * heading.size);
}

function untangle(lines: Line[], prose: Set<Phrase>, depth: number): Line[] {
  const band = depth < DEEPEST ? tallestBand(lines, prose) : undefined;
  if (!band) return lines;
  const inside = phrasesOf(lines.slice(band.from, band.to));
  return [
    lines.slice(0, band.from),
    linesOf(inside.filter((phrase) => phrase.x < band.gutter)),
    linesOf(inside.filter((phrase) => phrase.x >= band.gutter)),
    lines.slice(band.to),
  ].flatMap((part) => untangle(part, prose, depth + 1));
}

const isProse = (phrase: Phrase): boolean => phrase.text.length >= PROSE_LENGTH;

/** The stretch of lines that has the most prose on both sides of an unbroken gutter. */
function tallestBand(lines: Line[], prose: Set<Phrase>): Band | undefined {
  const starts = phrasesOf(lines).flatMap((phrase) => (prose.has(phrase) ? [Math.floor(phrase.x) - 1] : []));
  const bands = [...new Set(starts)].flatMap((gutter) => bandsAlong(gutter, lines, prose));
  return bands.filter((band) => band.weight >= 2).sort((a, b) => b.weight - a.weight || a.gutter - b.gutter)[0];
}

export const crosses = (line: Line, gutter: number): boolean =>
  line.phrases.some(({ x, right }) => x < gutter && right > gutter);

function bandsAlong(gutter: number, lines: Line[], prose: Set<Phrase>): Band[] {
  const bands: Band[] = [];
  let from = 0;
  for (let to = 0; to <= lines.length; to++) {
    const line = lines[to];
    if (line && !crosses(line, gutter)) continue;
    const text = phrasesOf(lines.slice(from, to)).filter((phrase) => prose.has(phrase));
    const left = text.filter((phrase) => phrase.x < gutter).length;
    const isColumns = Math.min(left, text.length - left) >= 2 && !isForm(lines.slice(from, to), gutter);
    bands.push({ gutter, from, to, weight: isColumns ? text.length : 0 });
    from = to + 1;
  }
  return bands;
}

/** Labels with their values beside them are read across. */
function isForm(lines: Line[], gutter: number): boolean {
  const left = phrasesOf(lines).filter(({ x }) => x < gutter);
  return left.filter(({ text }) => text.endsWith(':')).length > 0.4 * left.length;
}
