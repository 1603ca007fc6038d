import { isinsIn } from '../facts';
import { ratesIn } from '../figures';
import { aligned, type Line, overlap, type Phrase, phrasesOf, stackFrom, unwrap } from '../layout';
import { upTo } from '../sequences';
import { gluedFact, inlineFacts } from './inline';
import { hasLabelWords, isLabel, isUnfinished, marksHoldings, type PrintedValue, suits } from './labels';
import { level, looksLikeLabel, Page } from './page';

/** A label and its value, as printed. */
export interface Pair extends PrintedValue {
  at: Phrase;
  /** The phrases of both. */
  parts: Phrase[];
}

const LABEL_LINES = 4;
const VALUE_LINES = 3;

const continues = (text: string): boolean => /^[\p{Ll}(]/u.test(text);
const isFigure = ({ text }: Phrase): boolean => !/\p{L}/u.test(text);

/** The labelled facts of a page: side by side, one over the other, or within a line. */
export function findPairs(lines: Line[]): Pair[] {
  const page = new Page(lines);
  const used = new Set<Phrase>();
  const pairs: Pair[] = [];
  for (const phrase of phrasesOf(lines)) {
    if (used.has(phrase) || !/^\p{L}/u.test(phrase.text)) continue;
    const found = pairsAt(phrase, page).filter(({ parts }) => !parts.some((part) => used.has(part)));
    for (const part of found.flatMap(({ parts }) => parts)) used.add(part);
    pairs.push(...found.flatMap((pair) => (suits(pair.label, pair.value) ? [{ ...pair, page: phrase.page }] : [])));
  }
  return pairs;
}

function pairsAt(at: Phrase, page: Page): Omit<Pair, 'page'>[] {
  const column = stackFrom(at, page.lines, LABEL_LINES).filter(({ x }) => Math.abs(x - at.x) < 2);
  if (!hasLabelWords(unwrap(column))) return [];
  const stack = upTo(column, (_, index) => endsLabel(column, index, page));
  const label = unwrap(stack);
  const inline = inlineFacts(label);
  if (inline.length > 0) return inline.map((fact) => ({ ...fact, at, parts: stack }));
  // A fact under an unknown label, whose value only sounds like one.
  if (/: \p{Lu}/u.test(label)) return [];
  const beside = isLabel(label) && !isStacked(stack, page) ? valueBeside(stack, page) : [];
  const glued = beside.length === 0 && gluedFact(at.text);
  if (glued) return [{ ...glued, at, parts: [at] }];
  const value = beside.length === 0 && isLabel(label) ? valueBelow(stack.at(-1) ?? at, page) : beside;
  if (!value[0] || isOneOfSeveral(value[0], beside.length > 0 ? page.rightOf(value[0]) : undefined)) return [];
  return [{ label, value: unwrap(value), at, parts: [...stack, ...value] }];
}

/** A line belongs to the label above it if the words run on, or if the two share one value. */
function endsLabel(column: Phrase[], index: number, page: Page): boolean {
  const [above, line, below] = [column[index - 1], column[index], column[index + 1]];
  if (!above || !line) return false;
  if (above.text.includes(':')) return true;
  if (isUnfinished(above.text) && line.size === above.size) return false;
  if (line.style !== above.style && !line.text.startsWith('(')) return true;
  if (line.text.endsWith(':') && page.valueRightOf(above)) return true;
  const [value, valueAbove] = [page.valueRightOf(line), page.valueRightOf(above)];
  const hasOwn = value !== undefined && value !== valueAbove;
  if (continues(line.text)) return hasOwn && valueAbove !== undefined && /\d/.test(value.text);
  if (!valueAbove || line.text.includes(':') || continues(below?.text ?? '')) return true;
  if (hasOwn) return !value.text.startsWith('(') || isLabel(line.text);
  return isFigure(line) || line.y - above.y > 1.35 * line.size;
}

/** A label has its value underneath, in another type, when what is to its right is far off and not on its line. */
function isStacked([label, more]: Phrase[], page: Page): boolean {
  const [right, below] = label && !more ? [page.rightOf(label), page.under(label)] : [];
  if (!label || !right || !below || below.style === label.style || below.size < 0.9 * label.size) return false;
  return right.x - label.right > 10 * label.size && Math.abs(right.y - label.y) > 1 && !looksLikeLabel(below);
}

function valueBeside(label: Phrase[], page: Page): Phrase[] {
  const first = label.map((line) => page.valueRightOf(line)).find(Boolean);
  if (!first) return [];
  // A figure is whole, and what stands under it is something else.
  if (isFigure(first)) return [first];
  const isLevel = (phrase: Phrase): boolean => label.some((line) => level(line, phrase));
  const hasOtherLabel = (phrase: Phrase): boolean =>
    page.near(phrase, 1).some((other) => level(other, phrase) && label.some((line) => overlap(line, other) > 0));
  const top = page
    .near(first, 1.5)
    .find((it) => it.y < first.y - 0.7 * first.size && aligned(it, first) && isLevel(it));
  return upTo(stackFrom(top ?? first, page.lines, VALUE_LINES), (phrase) => !isLevel(phrase) && hasOtherLabel(phrase));
}

function valueBelow(label: Phrase, page: Page): Phrase[] {
  const value = page.under(label);
  if (!value || /:(?!\d)/.test(value.text)) return [];
  const lines = stackFrom(value, page.lines, isFigure(value) ? 1 : VALUE_LINES);
  if (label.text.endsWith(':')) return upTo(lines, ({ text, x }) => text.includes(':') || Math.abs(x - value.x) > 2);
  const headers = page.fellowHeaders(label);
  const isNextLabel = looksLikeLabel(value) && (value.style === label.style || headers.length === 0);
  const isUnderHeading = label.size > 1.1 * value.size && !/\d/.test(value.text);
  if (isNextLabel || isUnderHeading || opensRow(value, headers, page) || value.text.length > 60) return [];
  if (headers.some(({ text }) => marksHoldings(text)) || headsColumn(value, page)) return [];
  return upTo(lines, (line, index) => index > 0 && (line.style !== value.style || looksLikeLabel(line)));
}

/** Panels side by side have headings that look like a table's headers, but under them come labels with figures. */
function opensRow(phrase: Phrase, headers: Phrase[], page: Page): boolean {
  const next = page.rightOf(phrase);
  if (!next || !looksLikeLabel(phrase) || !/\d/.test(next.text)) return false;
  return !headers.some((header) => overlap(header, next) > 0);
}

/** Three cells set alike, or two figures, are a column of a table and not one value. */
function headsColumn(value: Phrase, page: Page): boolean {
  const follows = (phrase: Phrase | undefined): phrase is Phrase =>
    phrase?.style === value.style && !looksLikeLabel(phrase) && inlineFacts(phrase.text).length === 0;
  const second = page.under(value);
  return follows(second) && ([value, second].every(({ text }) => /\d/.test(text)) || follows(page.under(second)));
}

/** A row with a figure for each of several classes or periods says nothing sure about one. */
function isOneOfSeveral(value: Phrase, next: Phrase | undefined): boolean {
  if (!next || next.x - value.right > 14 * value.size || Math.abs(next.y - value.y) > 0.5) return false;
  const both = (test: (text: string) => boolean): boolean => test(value.text) && test(next.text);
  return both((text) => ratesIn(text).length > 0 && text.length < 10) || both((text) => isinsIn(text)[0] === text);
}
