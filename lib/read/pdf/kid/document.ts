import type { DateOrder } from '../../parse/date';
import { provenOrder } from '../dates';
import type { Evidence } from '../facts';
import { flow } from '../flow';
import { anyOf, fold, mentions, opensWith, pattern } from '../fold';
import { type Line, linesWith, type Phrase, plainText } from '../layout';
import { lineOpening, type Passage, Prose } from '../prose';
import { inReadingOrder, splitColumns } from '../reading-order';
import { grouped } from '../sequences';
import { inEveryLanguage, WORDINGS } from '../wording/languages';
import type { Wording } from '../wording/types';
import { ownIsins } from './identity';
import { joinSideHeadings, markLabels } from './side-headings';

interface Form {
  kind: 'KID' | 'KIID';
  wording: Wording;
}

/** A PRIIPs KID or a UCITS KIID, ready to be searched. */
export interface KeyDocument extends Form {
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
  /** From each of a KID's questions to the next. */
  sections: Partial<Record<keyof Wording['sections'], Passage>>;
  dateOrder: DateOrder;
}

const PURPOSES = inEveryLanguage(({ purpose }) => [...purpose.KID, ...purpose.KIID]);
const FORMS = WORDINGS.flatMap((wording) => (['KID', 'KIID'] as const).map((kind) => ({ kind, wording })));

const headingsOf = ({ kind, wording }: Form): string[][] =>
  kind === 'KID' ? Object.values(wording.sections) : wording.kiidSections.map((heading) => [heading]);

/** The KIDs and KIIDs in a file. Each begins on the page that has the opening statement. */
export const keyDocuments = (pages: Line[][]): KeyDocument[] =>
  grouped(pages.map(joinSideHeadings), (page) => !mentions(plainText([page]), PURPOSES)).flatMap((part) => {
    const form = formOf(fold(plainText(part.slice(0, 6))));
    return form ? [open(part, form)] : [];
  });

/** A factsheet may borrow a heading or two, so it takes three of the law's formulas, or the statement and one. */
function formOf(text: string): Form | undefined {
  const has = (patterns: string[]): boolean => pattern(anyOf(patterns)).test(text);
  const isStated = ({ kind, wording }: Form): boolean => has(wording.purpose[kind]);
  const score = (form: Form): number => (isStated(form) ? 2 : 0) + headingsOf(form).filter(has).length;
  const bestOf = (forms: Form[]): Form | undefined =>
    forms.filter((form) => score(form) >= 3).sort((a, b) => score(b) - score(a))[0];
  // The opening statement nearly always tells the language, which saves trying the others.
  return bestOf(FORMS.filter(isStated)) ?? bestOf(FORMS);
}

/** The risk scale often stands beside the sentence that gives the class, and must not be read as part of that. */
const isText = ({ marked, text }: Phrase): boolean => marked === undefined || /[^1-7 ]/.test(text);

function open(pages: Line[][], { kind, wording }: Form): KeyDocument {
  const labelled = pages.map((page, index) => (index === 0 ? markLabels(page, wording) : page));
  const lines = flow(labelled);
  let halved: Line[] | undefined;
  const inHalves = (): Line[] => (halved ??= flow(labelled.flatMap(splitColumns)));
  const headings = headingsOf({ kind, wording }).flat();
  const proseOf = (layout: Line[]): Prose =>
    new Prose(inReadingOrder(linesWith(layout, isText), ({ text }) => opensWith(text, headings)));
  const usual = proseOf(lines);
  const other = kind === 'KID' && !isInLegalOrder(usual, wording) ? proseOf(inHalves()) : undefined;
  const prose = other && isInLegalOrder(other, wording) ? other : usual;
  const head = { start: 0, end: openings(prose, headings)[0]?.start ?? Math.min(prose.all.end, 2000) };
  const isins = ownIsins(pages, prose.words(head));
  // These documents are European: a date is day first unless the document proves otherwise.
  const dateOrder = provenOrder(prose.text) ?? 'dmy';
  return { kind, wording, pages, lines, inHalves, isins, prose, head, sections: sectionsOf(prose, wording), dateOrder };
}

/** The law fixes the order of a KID's parts, so text in another order has had its columns mixed up. */
function isInLegalOrder(prose: Prose, { sections, costTable, costs }: Wording): boolean {
  const opening = [sections.product, sections.risks, sections.costs].map(lineOpening);
  const parts = [...opening, anyOf(costTable), lineOpening(costs.transaction), lineOpening(sections.holding)];
  const starts = parts.flatMap((source) => prose.search(source)[0]?.start ?? []);
  return starts.every((start, index) => start > (starts[index - 1] ?? -1));
}

function sectionsOf(prose: Prose, { sections }: Wording): KeyDocument['sections'] {
  const found = Object.entries(sections)
    .flatMap(([name, patterns]) => openings(prose, patterns).map((opening) => ({ name, ...opening })))
    .sort((a, b) => a.start - b.start);
  // A line may also open with a reference to a section, which then ends in a quotation mark.
  const ends = found.filter(({ end }) => !/^[^?\n]{0,70}\? ?[”"»“]/.test(prose.text.slice(end, end + 80)));
  const firsts = found.filter((it) => found.find(({ name }) => name === it.name) === it);
  const endOf = (name: string, from: number): number =>
    ends.find((next) => next.name !== name && next.start >= from)?.start ?? prose.all.end;
  return Object.fromEntries(firsts.map(({ name, end }) => [name, { start: end, end: endOf(name, end) }]));
}

/** The French opening statement has the words of the first question, and a line of it may begin with them. */
const openings = (prose: Prose, patterns: string[]): Passage[] =>
  prose
    .search(lineOpening(patterns))
    .filter(({ start, end }) => /^\P{L}*\p{Lu}|^[^.]*\?/u.test(prose.text.slice(start, end + 80)));

/**
 * What is found in the layout that gives most that is sure, and then most; in the first where they are even. The
 * second is not tried where the first gives `enough`.
 */
export function fullest<K extends string>(
  document: KeyDocument,
  enough: number,
  find: (lines: Line[]) => [K, Evidence][],
): [K, Evidence][] {
  const sure = (found: [K, Evidence][]): number => found.filter(([, { hold, fault }]) => !hold && !fault).length;
  const first = find(document.lines);
  const second = sure(first) < enough ? find(document.inHalves()) : [];
  return (sure(second) - sure(first) || second.length - first.length) > 0 ? second : first;
}
