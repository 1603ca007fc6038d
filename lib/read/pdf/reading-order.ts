import { amountOfCell } from './figures';
import { type Line, linesOf, linesWith, type Phrase, phrasesOf, type Span } from './layout';
import { grouped } from './sequences';

/** A line of a column of prose, unlike a cell of a table, has about this many characters or more. */
const PROSE_LENGTH = 32;
const WIDEST_MARGIN = 160;
const DEEPEST = 12;
/** Where a page's gutter is looked for, as shares of the width of its text, from the middle outwards. */
const PLACES = Array.from({ length: 37 }, (_, step) => 0.5 + Math.ceil(step / 2) * (step % 2 ? 0.01 : -0.01));

const spanOf = (phrases: Phrase[]): Span => ({
  x: Math.min(...phrases.map(({ x }) => x)),
  right: Math.max(...phrases.map(({ right }) => right)),
});

const crosses = (line: Line, gutter: number): boolean =>
  line.phrases.some(({ x, right }) => x < gutter && right > gutter);

/** A page that is parted by a gutter as two pages, the right column moved over to the left margin. */
export function splitColumns(page: Line[]): Line[][] {
  const { x: margin, right } = spanOf(phrasesOf(page));
  const [best] = PLACES.map((share) => margin + share * (right - margin))
    .map((gutter) => ({ gutter, crossing: page.filter((line) => crosses(line, gutter)).length }))
    .sort((a, b) => a.crossing - b.crossing);
  if (!best || best.crossing > 0.2 * page.length) return [page];
  const second = phrasesOf(page).filter(({ x }) => x >= best.gutter);
  // The amounts of a table are no column of the page: without them, its rates would go unchecked.
  const isNarrow = second.every(({ text }) => text.length < PROSE_LENGTH);
  if (isNarrow && second.some(({ text }) => amountOfCell(text) !== undefined)) return [page];
  const shift = spanOf(second).x - margin;
  const moved = second.map((phrase) => ({ ...phrase, x: phrase.x - shift, right: phrase.right - shift }));
  return [linesWith(page, ({ x }) => x < best.gutter), linesOf(moved)];
}

/** Each page's lines in the order a person reads them: where text is set in columns, one column after the other. */
export function inReadingOrder(lines: Line[], isHeading: (phrase: Phrase) => boolean): Line[][] {
  const headings = new Set(phrasesOf(lines).filter(isHeading));
  // Headings in a margin are no column of their own.
  const isProse = (phrase: Phrase): boolean => phrase.text.length >= PROSE_LENGTH && !headings.has(phrase);
  return grouped(lines, (line, last) => line.page === last.page).map((page) => {
    const { x, right } = spanOf(phrasesOf(page));
    // Where no line crosses the middle, the columns run from top to bottom whatever the headings in them.
    const isMixed = page.some((line) => crosses(line, (x + right) / 2));
    const opens = (line: Line): boolean => line.phrases.some((it) => headings.has(it)) && standsAlone(line, page);
    return grouped(page, (line) => !(isMixed && opens(line))).flatMap((section) => untangle(section, isProse, 0));
  });
}

/** A heading with text beside it heads only its own column, unless it stands in the margin. */
function standsAlone(line: Line, page: Line[]): boolean {
  const [above, below] = [page[page.indexOf(line) - 1], page[page.indexOf(line) + 1]];
  const [heading, beside] = line.phrases;
  if (!heading || beside) return false;
  const indent = (below?.phrases[0]?.x ?? 0) - heading.x;
  const isInMargin = indent > heading.right - heading.x && indent < WIDEST_MARGIN;
  return isInMargin || ![above, below].some((other) => other && Math.abs(other.y - heading.y) < 0.6 * heading.size);
}

/** Parts the band of lines that has the most prose on both sides of an unbroken gutter, and then what is left. */
function untangle(lines: Line[], isProse: (phrase: Phrase) => boolean, depth: number): Line[] {
  const starts = (depth < DEEPEST ? phrasesOf(lines) : []).filter(isProse).map(({ x }) => Math.floor(x) - 1);
  const bands = [...new Set(starts)].flatMap((gutter) =>
    grouped(lines, (line, last) => !crosses(line, gutter) && !crosses(last, gutter)).flatMap((band) => {
      const prose = band.length > 1 ? phrasesOf(band).filter(isProse) : [];
      const left = prose.filter(({ x }) => x < gutter).length;
      const isColumns = Math.min(left, prose.length - left) >= 2 && !isForm(band, gutter);
      return isColumns ? [{ gutter, band, weight: prose.length }] : [];
    }),
  );
  const [best] = bands.sort((a, b) => b.weight - a.weight || a.gutter - b.gutter);
  if (!best) return lines;
  const { gutter, band } = best;
  const from = lines.indexOf(band[0]);
  const columns = [linesWith(band, ({ x }) => x < gutter), linesWith(band, ({ x }) => x >= gutter)];
  const parts = [lines.slice(0, from), ...columns, lines.slice(from + band.length)];
  return parts.flatMap((part) => untangle(part, isProse, depth + 1));
}

/** Labels with their values beside them are read across. */
function isForm(lines: Line[], gutter: number): boolean {
  const left = phrasesOf(lines).filter(({ x }) => x < gutter);
  return left.filter(({ text }) => text.endsWith(':')).length > 0.4 * left.length;
}
