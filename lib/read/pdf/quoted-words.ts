import { fold } from './fold';

/** Text that a page draws in one go, and where that starts. */
interface PlacedText {
  text: string;
  x: number;
  y: number;
}

/** Some characters of one of those texts. */
export interface Stretch {
  index: number;
  start: number;
  end: number;
}

/** What a quote may have where the page has not: it joins cells with a colon, and mends broken words. */
const UNCOUNTED = /[\s:[\]…\u00AD-]/g;
/** In points. Words further than this above or below the rest of a quote are other words. */
const REACH = 150;

/** The letters that count. A ligature is several. */
const lettersOf = (text: string): string => fold(text).replace(UNCOUNTED, '').normalize('NFKC');

/**
 * Where a fact's quote stands on its page; nowhere if most of it is not found. A quote from a table is several cells,
 * and a label or a figure may occur many times, so the pieces that stand closest together are taken.
 */
export function quotedWords(texts: PlacedText[], quote: string): Stretch[] {
  const letters = texts.flatMap(({ text }, index) =>
    text.split('').flatMap((printed, offset) =>
      lettersOf(printed)
        .split('')
        .map((letter) => ({ letter, offset, index })),
    ),
  );
  const page = letters.map(({ letter }) => letter).join('');
  const words = quote.split(/\s+/).map(lettersOf);
  const pieces = [''];
  for (const word of words) {
    if (page.includes(pieces.at(-1) + word)) pieces.push(pieces.pop() + word);
    else pieces.push(page.includes(word) ? word : '');
  }
  const found = pieces
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((piece) => ({ piece, starts: startsOf(piece, page) }));
  const distance = (a: number, b: number): number => {
    const [from, to] = [a, b].map((at) => texts[letters[at]?.index ?? 0]);
    return from && to ? Math.abs(from.y - to.y) + 0.01 * Math.abs(from.x - to.x) : 0;
  };
  const round = (anchor: number): { piece: string; start: number; gap: number }[] =>
    found.map(({ piece, starts }) => {
      const [start = anchor] = starts.toSorted((a, b) => distance(a, anchor) - distance(b, anchor));
      return { piece, start, gap: distance(start, anchor) };
    });
  const spread = (placed: { gap: number }[]): number => placed.reduce((sum, { gap }) => sum + gap, 0);
  const [best = []] = (found[0]?.starts ?? []).map(round).sort((a, b) => spread(a) - spread(b));
  const marked = best
    .filter(({ gap }) => gap < REACH)
    .flatMap(({ piece, start }) => letters.slice(start, start + piece.length));
  if (marked.length < 0.6 * words.join('').length) return [];
  const stretches: Stretch[] = [];
  for (const { index, offset } of marked) {
    const last = stretches.at(-1);
    // A minus sign is not counted, but belongs to its figure.
    const start = /[\p{Pd}−]/u.test(texts[index]?.text.charAt(offset - 1) ?? '') ? offset - 1 : offset;
    if (last?.index === index && offset >= last.start && offset <= last.end + 3) last.end = offset + 1;
    else stretches.push({ index, start, end: offset + 1 });
  }
  return stretches;
}

/** Enough of them to choose from, even on a page of nothing else. */
function startsOf(piece: string, page: string): number[] {
  const starts: number[] = [];
  for (let at = page.indexOf(piece); at >= 0 && starts.length < 60; at = page.indexOf(piece, at + 1)) starts.push(at);
  return starts;
}
