import type { SourceColumn } from '@/lib/read/source';
import { isOneSlipApart, namesCurrency, squash, withoutDrift, wordsOf } from './words';

/** Two layouts are the same when this share of the longer one's headers is in the other. */
const SAME_LAYOUT = 0.8;
/** In a shorter word one letter is a difference, not a slip: SRI and SRRI, class A and class B. */
const SHORTEST_MISSPELT = 6;
const UNITS = /\bin\s*(?=%|\)|$)|\bp\.\s?a\b\.?/gi;

/** The text by which a column is remembered: its header, after the group label over it. */
export function headerOf({ header, headerRows }: Pick<SourceColumn, 'header' | 'headerRows'>): string {
  const group = headerRows.slice(0, Math.max(0, headerRows.indexOf(header))).findLast(Boolean);
  return group && !/^(?:OF[A-Z]{2})?\d{4}/i.test(header) ? `${group} › ${header}` : header;
}

export const isSameHeader = (a: string, b: string): boolean => squash(a) === squash(b);

/** A header as it lasts from one delivery to the next. */
export interface LastingHeader {
  words: string[];
  text: string;
  /** A rate and an amount differ, though either sign may come and go. */
  unit?: 'rate' | 'amount';
}

export function lastingHeader(header: string): LastingHeader {
  const lasting = wordsOf(withoutDrift(header).trim().replace(UNITS, ' '));
  const words = lasting.length > 0 ? lasting : wordsOf(header);
  const unit = header.includes('%') ? 'rate' : namesCurrency(header) ? 'amount' : undefined;
  return { words, text: words.join(''), unit };
}

/** Whether two headers differ only in a date, a currency, a footnote mark or a slip of the keyboard. */
export function isDrift(a: LastingHeader, b: LastingHeader): boolean {
  if (a.unit && b.unit && a.unit !== b.unit) return false;
  if (a.text === b.text) return true;
  if (a.words.length !== b.words.length) return false;
  return a.words.every((word, at) => {
    const other = b.words[at] ?? '';
    return (
      word === other || (/^\p{L}+$/u.test(word) && word.length >= SHORTEST_MISSPELT && isOneSlipApart(word, other))
    );
  });
}

/** How many headers two layouts have in common, allowing for drift. */
function sharedHeaders(a: string[], b: string[]): number {
  const unmatched = a.map(lastingHeader);
  for (const header of b.map(lastingHeader)) {
    const at = unmatched.findIndex((other) => isDrift(other, header));
    if (at >= 0) unmatched.splice(at, 1);
  }
  return a.length - unmatched.length;
}

/** The same headers, but for their order and a little drift. Tables without headers need the same width. */
export function isSameLayout(a: string[], b: string[]): boolean {
  if (![...a, ...b].some(Boolean)) return a.length === b.length;
  const least = SAME_LAYOUT * Math.max(a.length, b.length);
  return Math.min(a.length, b.length) >= least && sharedHeaders(a, b) >= least;
}

/** Whether columns were only added or only dropped. A column in the place of another suggests another author. */
export const isSameOrExtended = (a: string[], b: string[]): boolean =>
  sharedHeaders(a, b) === Math.min(a.length, b.length);
