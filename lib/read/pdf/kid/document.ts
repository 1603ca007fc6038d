import type { DateOrder } from '../../parse/date';
import { provenOrder } from '../dates';
import type { Evidence } from '../facts';
import { flow } from '../flow';
import { anyOf, fold, mentions, opensWith, pattern } from '../fold';
import { type Line, phrasesOf, textOf } from '../layout';
import { splitColumns } from '../page-columns';
import { type Passage, Prose } from '../prose';
import { inReadingOrder } from '../reading-order';
import { inEveryLanguage, WORDINGS } from '../wording/languages';
import type { Wording } from '../wording/types';
import { ownIsins } from './identity';
import { withoutScale } from './scale';
import { joinSideHeadings, markLabels } from './side-headings';

/** A PRIIPs KID or a UCITS KIID, ready to be searched. */
export interface KeyDocument {
  kind: 'KID' | 'KIID';
  wording: Wording;
  pages: Line[][];
  /** The pages run together, for tables. */
  lines: Line[];
  /** The same, with the two columns of a page taken as two pages. */
  inHalves: () => Line[];
  /** The share classes that it is about. */
  isins: Evidence[];
  prose: Prose;
  /** Everything before the first section, where the product is identified. */
  head: Passage;
  dateOrder: DateOrder;
}

const PURPOSES = inEveryLanguage(({ purpose }) => [...purpose.kid, ...purpose.kiid]);

const plainText = (pages: Line[][]): string => textOf(phrasesOf(pages.flat()));

/** The KIDs and KIIDs in a file. Each begins on the page that has the opening statement. */
export function keyDocuments(pages: Line[][]): KeyDocument[] {
  const parts: Line[][][] = [];
  for (const page of pages) {
    if (parts.length === 0 || mentions(plainText([page]), PURPOSES)) parts.push([]);
    parts.at(-1)?.push(page);
  }
  return parts.flatMap((part) => recognise(part) ?? []);
}

function marksOf(kind: KeyDocument['kind'], wording: Wording): string[][] {
  if (kind === 'KID') return [wording.purpose.kid, ...Object.values(wording.sections)];
  return [wording.purpose.kiid, ...Object.values(wording.kiidSections)];
}

/** A factsheet may borrow a heading or two, so it takes three of the law's formulas, or the statement and one. */
function recognise(pages: Line[][]): KeyDocument | undefined {
  const joined = pages.map(joinSideHeadings);
  const text = fold(plainText(joined.slice(0, 6)));
  const has = (patterns: string[]): boolean => pattern(anyOf(patterns)).test(text);
  const forms = WORDINGS.flatMap((wording) => (['KID', 'KIID'] as const).map((kind) => ({ kind, wording })));
  const scored = ({ kind, wording }: (typeof forms)[number]): number =>
    marksOf(kind, wording).reduce((sum, patterns, at) => sum + (has(patterns) ? (at === 0 ? 2 : 1) : 0), 0);
  // The opening statement nearly always tells the language, which saves trying the others.
  const stated = forms.filter(({ kind, wording }) => has(wording.purpose[kind === 'KID' ? 'kid' : 'kiid']));
  const bestOf = (some: typeof forms): (typeof forms)[number] | undefined =>
    some
      .map((form) => ({ ...form, score: scored(form) }))
      .sort((a, b) => b.score - a.score)
      .find(({ score }) => score >= 3);
  const best = bestOf(stated) ?? bestOf(forms);
  return best && open(joined, best.kind, best.wording);
}

function open(pages: Line[][], kind: KeyDocument['kind'], wording: Wording): KeyDocument {
  const marked = pages.map((page, index) => (index === 0 ? markLabels(page, wording) : page));
  const lines = flow(marked);
  let halved: Line[] | undefined;
  const inHalves = (): Line[] => (halved ??= flow(marked.flatMap(splitColumns)));
  const sections = marksOf(kind, wording).slice(1).flat();
  const proseOf = (lines: Line[]): Prose =>
    new Prose(inReadingOrder(lines.flatMap(withoutScale), ({ text }) => opensWith(text, sections)));
  const usual = proseOf(lines);
  const other = kind === 'KID' && !isInLegalOrder(usual, wording) ? proseOf(inHalves()) : undefined;
  const prose = other && isInLegalOrder(other, wording) ? other : usual;
  const [first] = openings(prose, sections);
  const head = { start: 0, end: first?.start ?? Math.min(prose.all.end, 2000) };
  // These documents are European: a date is day first unless the document proves otherwise.
  return {
    kind,
    wording,
    pages,
    lines,
    inHalves,
    isins: ownIsins(pages, prose.words(head)),
    prose,
    head,
    dateOrder: provenOrder(prose.text) ?? 'dmy',
  };
}

/** The law fixes the order of a KID's parts, so text in another order has had its columns mixed up. */
function isInLegalOrder(prose: Prose, { sections, costTable, costs }: Wording): boolean {
  const opening = [sections.product, sections.risks, sections.costs].map(sectionStart);
  const parts = [...opening, anyOf(costTable), sectionStart(costs.transaction), sectionStart(sections.holding)];
  const starts = parts.flatMap((source) => prose.search(source)[0]?.start ?? []);
  return starts.every((start, index) => start > (starts[index - 1] ?? -1));
}

/** From one of the KID's questions to the next. */
export function section({ prose, wording }: KeyDocument, name: keyof Wording['sections']): Passage | undefined {
  const [opening] = openings(prose, wording.sections[name]);
  if (!opening) return undefined;
  const others = Object.entries(wording.sections).flatMap(([key, patterns]) => (key === name ? [] : patterns));
  const [next] = openings(prose, others, { start: opening.end, end: prose.all.end }).filter(
    // A line may also open with a reference to a section, which then ends in a quotation mark.
    ({ end }) => !/^[^?\n]{0,70}\? ?[”"»“]/.test(prose.text.slice(end, end + 80)),
  );
  return { start: opening.end, end: next?.start ?? prose.all.end };
}

const sectionStart = (patterns: string[]): string => `^[^a-z\\n"«“„(]{0,4}${anyOf(patterns)}`;

/** The French opening statement has the words of the first question, and a line of it may begin with them. */
const openings = (prose: Prose, patterns: string[], within?: Passage): Passage[] =>
  prose
    .search(sectionStart(patterns), within)
    .filter(({ start, end }) => /^\P{L}*\p{Lu}|^[^.]*\?/u.test(prose.text.slice(start, end + 80)));

/**
 * What is found in the layout that gives most that is sure, and then most; in the first where they are even. The
 * second is not tried where the first gives `enough`.
 */
export function fullest<T>(
  document: KeyDocument,
  enough: number,
  find: (lines: Line[]) => T[],
  isSure: (found: T) => boolean,
): T[] {
  const sure = (found: T[]): number => found.filter(isSure).length;
  const first = find(document.lines);
  const second = sure(first) < enough ? find(document.inHalves()) : [];
  return (sure(second) - sure(first) || second.length - first.length) > 0 ? second : first;
}

export const quoting = ({ prose }: KeyDocument, passage: Passage, value: string): Evidence => ({
  value,
  page: prose.pageAt(passage.start),
  quote: prose.words(passage),
});

/** The text after a passage, with every character in its place. */
export const textAfter = ({ prose }: KeyDocument, { end }: Passage, length: number): string =>
  prose.text.slice(end, end + length).replaceAll('\n', ' ');
