import type { Run } from './runs';
import { grouped } from './sequences';

/** Words that stand together: a table cell, a label, or one line of one column of prose. */
export interface Phrase extends Run {
  page: number;
}

/** The phrases on one baseline, from left to right. */
export interface Line {
  y: number;
  size: number;
  page: number;
  phrases: Phrase[];
}

/** A stretch across the page: that of a phrase, or of a column. */
export type Span = Pick<Run, 'x' | 'right'>;

/** Gaps in ems: a space between words, one that may part two columns, and one that does. */
const WORD_GAP = 0.12;
const NARROW_GAP = 0.38;
const COLUMN_GAP = 0.8;
/** The furthest that a per cent sign is set from its figure. */
const SIGN_GAP = 1.5;
const FOOTNOTE_MARK = /^[\d*†‡,() ]{1,6}$|^\(?[a-d]\)?$/;
const BULLET = /^[^\p{L}\p{N}\p{Sc}%+(\p{Pd}−]$|^[nlqQ]$/u;

export const textOf = (phrases: Phrase[]): string => phrases.map((phrase) => phrase.text).join(' ');
export const plainText = (pages: Line[][]): string => textOf(phrasesOf(pages.flat()));
export const overlap = (a: Span, b: Span): number => Math.min(a.right, b.right) - Math.max(a.x, b.x);
export const centre = (span: Span): number => (span.x + span.right) / 2;

/** Flush left, flush right or centred on each other. */
export const aligned = (a: Span, b: Span): boolean =>
  Math.abs(a.x - b.x) < 2 || Math.abs(a.right - b.right) < 2 || Math.abs(centre(a) - centre(b)) < 2;

/** Written as a loop because it runs very often, and `flatMap` is several times slower. */
export function phrasesOf(lines: Line[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (const line of lines) phrases.push(...line.phrases);
  return phrases;
}

/** Some of a phrase's characters, about where they stand. Capitals and digits are the wider ones. */
export function partOf(phrase: Phrase, start: number, end: number): Phrase {
  const widthOf = (text: string): number => text.length + 0.35 * text.replace(/[^\p{Lu}\d]/gu, '').length;
  const place = (offset: number): number =>
    phrase.x + ((phrase.right - phrase.x) * widthOf(phrase.text.slice(0, offset))) / widthOf(phrase.text);
  return { ...phrase, text: phrase.text.slice(start, end), x: place(start), right: place(end) };
}

/** The lines of a cell as one text. A hyphen at the end of a line is taken to break a word. */
export const unwrap = (phrases: Phrase[]): string =>
  phrases
    .map((phrase) => phrase.text)
    .join('\n')
    .replace(/(?<=\p{Ll})-\n(?=\p{Ll})(?!(?:und|oder|och|eller|og|en|of|and|or)\b)/gu, '')
    .replace(/(?<=\S-)\n(?=[\p{Lu}\d])/gu, '')
    .replaceAll('\n', ' ');

/** The items in rows from top to bottom, each from left to right. `slack` is in ems. */
export function byBaseline<T extends Run>(items: T[], slack: number = 0.3): [T, ...T[]][] {
  const downwards = items.toSorted((a, b) => a.y - b.y);
  const rows = grouped(downwards, ({ y, size }, _, [top]) => y - top.y < slack * Math.min(size, top.size));
  return rows.map((row) => row.sort((a, b) => a.x - b.x));
}

export const linesOf = (phrases: Phrase[]): Line[] =>
  byBaseline(phrases).map((row) => ({ y: row[0].y, size: row[0].size, page: row[0].page, phrases: row }));

export const linesWith = (lines: Line[], keep: (phrase: Phrase) => boolean): Line[] =>
  linesOf(phrasesOf(lines).filter(keep));

/** Joins a page's runs into phrases, without footnote marks, bullets and overprinting. */
export function layOut(runs: Run[], page: number): Line[] {
  const rows = byBaseline(settleSuperscripts(runs)).map(withoutOverprint);
  const starts = rows.map((row) =>
    row.filter((run, at) => run.x - (row[at - 1]?.right ?? -Infinity) > COLUMN_GAP * run.size),
  );
  const phrases = rows.flatMap((row, at) => joinRuns(row, starts.slice(Math.max(0, at - 8), at + 9).flat()));
  return linesOf(phrases.filter(({ text }) => !BULLET.test(text)).map((phrase) => ({ ...phrase, page })));
}

/** Raised small print joins the line that it follows ("1er", "®"). A footnote mark leaves only its width. */
function settleSuperscripts(runs: Run[]): Run[] {
  const sorted = runs.toSorted((a, b) => a.y - b.y);
  return sorted.map((run, index) => {
    if (run.text.length > 6) return run;
    const base = sorted.slice(index + 1, index + 60).find((other) => isRaisedAfter(run, other));
    if (!base) return run;
    return { ...run, y: base.y, size: base.size, text: FOOTNOTE_MARK.test(run.text) ? '' : run.text };
  });
}

function isRaisedAfter(run: Run, base: Run): boolean {
  const rise = (base.y - run.y) / base.size;
  const isRaised = rise > 0.12 && rise < 0.7 && Math.abs(run.x - base.right) < 0.5 * base.size;
  return isRaised && (run.size < 0.85 * base.size || /^[®™]$/.test(run.text));
}

/** Bold is sometimes faked by printing a text twice. */
const withoutOverprint = (row: Run[]): Run[] =>
  row.filter((run, index) => {
    const before = row[index - 1];
    return !(before?.text === run.text && run.x - before.x < 0.3 * (run.right - run.x));
  });

/** `cells` are the runs that clearly start a cell in the rows nearby. */
function joinRuns(row: Run[], cells: Run[]): Run[] {
  const phrases: Run[] = [];
  for (const run of row) {
    const last = phrases.at(-1);
    const gap = last ? (run.x - last.right) / Math.min(run.size, last.size) : Number.POSITIVE_INFINITY;
    if (!last || ((gap > COLUMN_GAP || startsColumn(run, gap, cells)) && !isOneFigure(last, run, gap))) {
      phrases.push({ ...run });
    } else {
      last.text += gap > WORD_GAP ? ` ${run.text}` : run.text;
      last.right = Math.max(last.right, run.right);
    }
  }
  return phrases.map((run) => ({ ...run, text: withoutLeaders(run.text) })).filter(({ text }) => text);
}

/** A row of dots from a label to its value does what a colon does. */
const withoutLeaders = (text: string): string =>
  text
    .replace(/(?:\. ?){4,}/g, ': ')
    .replace(/ +/g, ' ')
    .replace(/^ ?:/, '')
    .trim();

/**
 * Thousands and per cent signs line up under each other as the cells of a column do. So do minus signs, but a dash
 * that stands apart may be a cell that says "nil".
 */
function isOneFigure(before: Run, run: Run, gap: number): boolean {
  if (/^[\p{Pd}−]?\d+[.,]\d+$/u.test(before.text) && /^%(?: \p{Ll}|$)/u.test(run.text)) return gap < SIGN_GAP;
  return gap <= NARROW_GAP && /(?<![\d.,\p{L}])\d{1,3}$/u.test(before.text) && /^\d{3}(?!\d)/.test(run.text);
}

/** A narrow gap parts two cells when other lines start a cell at the same place. */
function startsColumn(run: Run, gap: number, cells: Run[]): boolean {
  const witnesses = gap > WORD_GAP ? cells.filter((cell) => Math.abs(cell.x - run.x) < 0.6) : [];
  return witnesses.length >= (gap > NARROW_GAP ? 1 : 2);
}

/** The phrase and those that continue it underneath, in the same column and type size. */
export function stackFrom(first: Phrase, lines: Line[], most: number): Phrase[] {
  const stack = [first];
  const below = phrasesOf(lines.filter((line) => line.y > first.y && line.y < first.y + most * 1.7 * first.size));
  for (let last = first; stack.length < most; ) {
    const { y, size } = last;
    const next = below.find((phrase) => phrase.y > y + 0.7 * size && overlap(phrase, first) > 0);
    if (!next || next.y - y > 1.65 * size || !aligned(next, first) || Math.abs(next.size - size) > 0.1 * size) break;
    stack.push(next);
    last = next;
  }
  return stack;
}
