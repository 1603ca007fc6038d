import type { Evidence } from './facts';
import { anyOf, fold, pattern } from './fold';
import { type Line, textOf } from './layout';

/** A stretch of a text. */
export interface Passage {
  start: number;
  end: number;
}

interface Match extends Passage {
  /** The first capturing group, folded. */
  group?: string;
}

/** How far a match that starts in a passage may run on after it. */
const OVERRUN = 300;
const BROKEN_WORD = /(?<!\p{L})(\p{L}+)-\n(\p{Ll}+)/gu;
const CONJUNCTION = /^(?:und|oder|och|eller|og|en|of|and|or|ja|tai)$/;

/** Matches the words at the start of a line, after any numbering or bullet. */
export const lineOpening = (patterns: string[]): string => `^[^a-z\\n"«“„(]{0,4}${anyOf(patterns)}`;

/** A document's running text, searched by wording and quoted as printed. */
export class Prose {
  readonly text: string;
  readonly all: Passage;
  private readonly folded: string;
  private readonly pageEnds: { page: number; end: number }[] = [];

  constructor(pages: Line[][]) {
    let text = '';
    for (const lines of pages) {
      text += `${mendWords(lines.map((line) => textOf(line.phrases)).join('\n'))}\n`;
      this.pageEnds.push({ page: lines[0]?.page ?? 1, end: text.length });
    }
    this.text = text;
    this.folded = fold(text);
    this.all = { start: 0, end: text.length };
  }

  /** Every match of a regular expression over the folded text, in which `^` is the start of a line. */
  search(source: string, within: Passage = this.all): Match[] {
    const expression = pattern(source, 'gm');
    expression.lastIndex = within.start;
    return [...this.folded.slice(0, within.end + OVERRUN).matchAll(expression)]
      .filter(({ index }) => index < within.end)
      .map((match) => ({
        start: match.index,
        end: match.index + match[0].length,
        group: match.slice(1).find(Boolean),
      }));
  }

  find(patterns: string[], within?: Passage): Match[] {
    return this.search(`(?<![a-z])${anyOf(patterns)}`, within);
  }

  /** Where the words open a line with a capital, and do not go on as a sentence. */
  headings(patterns: string[], within?: Passage): Match[] {
    const candidates = patterns.flatMap((it) =>
      // The longest match may have run on into the first words of the next line.
      ['(?![a-z])', '$'].flatMap((end) => this.search(lineOpening([it]) + end, within)),
    );
    const found = candidates.filter(
      ({ start, end }) =>
        /^\P{L}*\p{Lu}/u.test(this.text.slice(start, end)) &&
        (this.text[end - 1] === '\n' || /^ ?(?:[:?.\n]|[-–] | \p{Lu})/u.test(this.text.slice(end, end + 3))),
    );
    // Of the wordings that start in one place, the longest.
    found.sort((a, b) => a.start - b.start || b.end - a.end);
    return found.filter(({ start }, index) => start !== found[index - 1]?.start);
  }

  /** The words of a passage on one line. */
  words({ start, end }: Passage): string {
    return this.text.slice(start, end).replace(/\s+/g, ' ').trim();
  }

  quote(passage: Passage, value: string): Evidence {
    return { value, page: this.pageAt(passage.start), quote: this.words(passage) };
  }

  /** The text after a passage, with every character in its place. */
  after({ end }: { end: number }, length: number): string {
    return this.text.slice(end, end + length).replaceAll('\n', ' ');
  }

  lineBefore({ start }: { start: number }): string {
    return this.text.slice(this.text.lastIndexOf('\n', start - 1) + 1, start);
  }

  /** The values that `read` finds in so many characters after each label, each quoted from its label on. */
  valuesAfter<T extends { value: string; end: number }>(
    labels: Passage[],
    length: number,
    read: (text: string) => T | undefined,
  ): (T & Passage & Evidence)[] {
    return labels.flatMap((label) => {
      const found = read(this.after(label, length));
      const passage = { start: label.start, end: label.end + (found?.end ?? 0) };
      return found ? [{ ...found, ...passage, ...this.quote(passage, found.value) }] : [];
    });
  }

  pageAt(offset: number): number {
    return (this.pageEnds.find(({ end }) => offset < end) ?? this.pageEnds.at(-1))?.page ?? 1;
  }
}

/** Joins words broken at a line's end. The hyphen goes if the page is hyphenated or spells the word without. */
function mendWords(page: string): string {
  if (!page.includes('-\n')) return page;
  const lower = page.toLowerCase();
  const isKnown = (head = '', tail = ''): boolean =>
    new RegExp(`(?<![a-zà-ÿ])${(head + tail).toLowerCase()}(?![a-zà-ÿ])`).test(lower);
  const breaks = [...page.matchAll(BROKEN_WORD)];
  const hyphenated = breaks.length > 5 || breaks.some(([, head, tail]) => isKnown(head, tail));
  return page.replace(BROKEN_WORD, (printed, head: string, tail: string) => {
    if (CONJUNCTION.test(tail)) return printed;
    return hyphenated && !page.includes(`${head}-${tail}`) ? head + tail : `${head}-${tail}`;
  });
}
