import { type Line, linesOf, phrasesOf } from './layout';
import { crosses, measure } from './reading-order';

/** Where a gutter is looked for, as shares of the width of the text, from the middle outwards. */
const PLACES = Array.from({ length: 37 }, (_, step) => 0.5 + Math.ceil(step / 2) * (step % 2 ? 0.01 : -0.01));

/** A page that is parted by a gutter as two pages, the right column moved over to the left margin. */
export function splitColumns(page: Line[]): Line[][] {
  const phrases = phrasesOf(page);
  const { margin, right } = measure(page);
  const [best] = PLACES.map((share) => margin + share * (right - margin))
    .map((gutter) => ({ gutter, crossing: page.filter((line) => crosses(line, gutter)).length }))
    .sort((a, b) => a.crossing - b.crossing);
  if (!best || best.crossing > 0.2 * page.length) return [page];
  const { gutter } = best;
  const second = phrases.filter(({ x }) => x >= gutter);
  const shift = Math.min(...second.map(({ x }) => x)) - margin;
  const moved = second.map((phrase) => ({ ...phrase, x: phrase.x - shift, right: phrase.right - shift }));
  return [linesOf(phrases.filter(({ x }) => x < gutter)), linesOf(moved)];
}
