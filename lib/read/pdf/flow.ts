import { type Line, textOf } from './layout';

const PAGE_NUMBER = /^(?:\p{L}+\.? )?\d{1,3}(?: ?(?:\/|\||¦|\p{L}{2,3}) ?\d{1,3})?$/u;
/** A footer may say more after "Page 1 of 3". */
const NUMBERED_FOOTER = /^\p{L}+ \d ?(?:\/|\p{Ll}{2,3}) ?\d [|–-] /u;
const EDGE_LINES = 2;

const shape = (line: Line): string => `${Math.round(line.y / 4)} ${textOf(line.phrases).replace(/\d+/g, '#')}`;
const edges = (page: Line[]): Line[] => [...new Set([...page.slice(0, EDGE_LINES), ...page.slice(-EDGE_LINES)])];

/** Page numbers, and the headers and footers that recur from page to page. */
export function furnitureOf(pages: Line[][]): Set<Line> {
  const candidates = pages.flatMap(edges);
  const counts = new Map<string, number>();
  for (const line of candidates) counts.set(shape(line), (counts.get(shape(line)) ?? 0) + 1);
  const recurs = (line: Line): boolean => (counts.get(shape(line)) ?? 0) > 1 && !textOf(line.phrases).includes('%');
  return new Set(
    candidates.filter(
      (line) => recurs(line) || [PAGE_NUMBER, NUMBERED_FOOTER].some((it) => it.test(textOf(line.phrases))),
    ),
  );
}

/** The pages as one long page without their furniture, so that sentences and tables run on over page breaks. */
export function flow(pages: Line[][]): Line[] {
  const furniture = furnitureOf(pages);
  // The top of the first page is the title, even where later pages repeat it.
  for (const line of pages[0]?.slice(0, EDGE_LINES) ?? []) furniture.delete(line);
  const lines: Line[] = [];
  for (const page of pages) {
    const body = page.filter((line) => !furniture.has(line));
    const last = lines.at(-1);
    const shift = last && body[0] ? last.y + 1.6 * last.size - body[0].y : 0;
    for (const line of body) {
      const phrases = line.phrases.map((phrase) => ({ ...phrase, y: phrase.y + shift }));
      lines.push({ ...line, y: line.y + shift, phrases });
    }
  }
  return lines;
}
