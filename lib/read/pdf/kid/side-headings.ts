import { consistsOf } from '../fold';
import { type Line, linesOf, type Phrase, phrasesOf, stackFrom, unwrap } from '../layout';
import { upTo } from '../sequences';
import { inEveryLanguage } from '../wording/languages';
import type { Wording } from '../wording/types';

const HEADINGS = inEveryLanguage(({ headings }) => Object.values(headings).flat());
const NARROW = 32;
const WIDEST_MARGIN = 200;

const isHeading = (text: string): boolean => /^¿?\p{Lu}[^:]*\?$/u.test(text) || consistsOf(text, HEADINGS);

/** Puts each heading in a margin column on a line of its own, just over the text that stands beside it. */
export function joinSideHeadings(page: Line[]): Line[] {
  const phrases = phrasesOf(page);
  const replaced = new Map<Phrase, Phrase[]>();
  for (const line of page) {
    const [first] = line.phrases;
    const heading = first && !replaced.has(first) ? headingFrom(first, page) : [];
    if (!first || heading.length === 0) continue;
    const beside = phrases.find(({ x, y }) => x > first.right && Math.abs(y - first.y) < first.size);
    if (!beside || (heading.length === 1 && !isInMargin(first, beside))) continue;
    for (const phrase of heading) replaced.set(phrase, []);
    replaced.set(first, [{ ...first, text: unwrap(heading), y: Math.min(first.y, beside.y) - 0.4 * beside.size }]);
  }
  return linesOf(phrases.flatMap((phrase) => replaced.get(phrase) ?? [phrase]));
}

/** Further off is the other column of the page, and close by the next word of a justified line. */
const isInMargin = (heading: Phrase, beside: Phrase): boolean =>
  beside.x - heading.x < WIDEST_MARGIN && !(/^\p{Ll}/u.test(beside.text) && beside.x - heading.right < 2 * beside.size);

function headingFrom(first: Phrase, page: Line[]): Phrase[] {
  const isWide = ({ text }: Phrase): boolean => text.length > NARROW;
  const column = isWide(first) ? [] : upTo(stackFrom(first, page, 9), isWide);
  return column.slice(0, column.findLastIndex((_, index) => isHeading(unwrap(column.slice(0, index + 1)))) + 1);
}

/** Gives a colon to each label that only a table's gap parts from its value: "Product name", "Manufacturer". */
export function markLabels(page: Line[], { before }: Wording): Line[] {
  const labels = [before.name, before.manufacturer, before.date, before.currency].flat();
  const mark = (phrase: Phrase, index: number, all: Phrase[]): Phrase => {
    const text = `${phrase.text}:`;
    const isLabel = index < all.length - 1 && /^\p{Lu}[^:]*:$/u.test(text) && consistsOf(text, labels);
    return isLabel ? { ...phrase, text } : phrase;
  };
  return page.map((line) => ({ ...line, phrases: line.phrases.map(mark) }));
}
