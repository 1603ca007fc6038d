import { COUNT_WORDS, UNIT_WORDS } from '../parse/vocabulary/units';
import { foldWords, pairsOf } from '../parse/words';
import { anyOf, consistsOf, fold, pattern } from './fold';
import type { Passage } from './prose';
import type { Wording } from './wording/types';

const PER_YEAR = { years: 1, months: 12, weeks: 52, days: 365 };
const { years, months, weeks, days } = UNIT_WORDS;
/** A single letter is no unit in a sentence: "j" is a year in German and a day in French. */
const UNITS = new Map(pairsOf({ years, months, weeks, days }).filter(([word]) => word.length > 1));
const COUNTS = new Map(pairsOf(COUNT_WORDS));
const COUNT = `(\\d{1,3}(?:[.,]\\d{1,2})?|\\b${anyOf([...COUNTS.keys()])}\\b)(?: ?\\((?:\\d+|[a-z]+)\\))?`;
/** A count must not be the end of a longer one ("twenty-four") or of a range ("three to five"), nor go on by a half. */
const BEFORE = `[\\d.,]|[a-z]-|\\b${anyOf([...COUNTS.keys()].filter((word) => word.length > 3))} [a-z]{1,3} `;
const AFTER = '[a-z]| (?:and a half|et demi|e mezzo|y medio)';
const PERIOD = `(?<!${BEFORE})${COUNT} ?(${anyOf([...UNITS.keys()].sort((a, b) => b.length - a.length))})(?!${AFTER})`;

/** A number in digits, or a word from one to ten. */
export const countOf = (folded: string): number => Number(COUNTS.get(folded) ?? folded.replace(',', '.'));

interface PrintedPeriod extends Passage {
  years: number;
  /** The other end of a range: "1 day to 1 month". */
  upTo?: number;
}

/** The lengths of time in a text: "5 years", "one year and 6 months". */
export function periodsIn(text: string, { factsheet }: Wording): PrintedPeriod[] {
  const periods: PrintedPeriod[] = [];
  for (const { 0: printed, 1: count = '', 2: word = '', index } of fold(text).matchAll(pattern(PERIOD, 'g'))) {
    const unit = UNITS.get(foldWords(word));
    // "En" is one in Swedish, but not in the French "en années".
    if (!unit || consistsOf(count, factsheet.joiners)) continue;
    const period = { years: countOf(count) / PER_YEAR[unit], start: index, end: index + printed.length };
    const last = periods.at(-1);
    const isJoined = last && /^,? (?:[\p{L}–-]{1,3} )?$/u.test(text.slice(last.end, index));
    if (isJoined && period.years > last.years) Object.assign(last, { upTo: period.years, end: period.end });
    else if (isJoined && period.years < 1) Object.assign(last, { years: last.years + period.years, end: period.end });
    else if (period.years > 0) periods.push(period);
  }
  return periods;
}
