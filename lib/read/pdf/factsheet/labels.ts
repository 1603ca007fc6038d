import { datesIn } from '../dates';
import { ratesIn } from '../figures';
import { consistsOf, mentions } from '../fold';
import { inEveryLanguage } from '../wording/languages';

// A factsheet has no prescribed words to tell its language by, and often mixes in English.
const RATES = inEveryLanguage(({ factsheet }) => factsheet.rates);
const NUMBERS = inEveryLanguage(({ factsheet }) => factsheet.numbers);
const TEXTS = inEveryLanguage(({ factsheet }) => factsheet.texts);
const SUBJECTS = inEveryLanguage(({ factsheet }) => factsheet.subjects);
const JOINERS = inEveryLanguage(({ factsheet }) => factsheet.joiners);
const OF_FUND = inEveryLanguage(({ factsheet }) => factsheet.ofFund);
const HOLDINGS = inEveryLanguage(({ factsheet }) => factsheet.holdings);
const ANY_LABEL = [...RATES, ...NUMBERS, ...TEXTS];

const LONGEST_LABEL = 90;
/** A full stop after a whole word, a bracket that is not closed, a rate, or a clause after a comma. */
const SENTENCE = /\p{Ll}{4}\. \p{Lu}|\p{Ll} \p{Ll}{3,}\.$|^\p{L}+\.$|\([^)]*$|\d ?%|, \p{Ll}+ \p{Ll}+ /u;
const ABBREVIATION = /(?<=\b(?:m[aá]x|min|in[ck]l|ex[ck]l|est|eff))\./gi;

/** A day of the year, or a date with a year of two digits. */
const SHORT_DATE = /^\d\d\.\d\d\.$|^\d\d([./])\d\d\1\d\d$/;
/** From one day of the year to another, which it captures. */
export const FINANCIAL_YEAR = /^0?1\.\d\d?\.? ?(?:[-–]|bis) ?(\d\d\.\d\d?\.)$/;

export interface LabelledValue {
  label: string;
  value: string;
}

export interface PrintedValue extends LabelledValue {
  page: number;
}

export const hasLabelWords = (text: string): boolean => mentions(text, ANY_LABEL);

/** Whether the words could name a fact about a share class. Which fact is for the matcher to say. */
export const isLabel = (text: string): boolean =>
  text.length <= LONGEST_LABEL &&
  /^i?\p{Lu}/u.test(text) &&
  !SENTENCE.test(text.replace(ABBREVIATION, '')) &&
  hasLabelWords(text);

/** Whether a header or a title is that of a table of holdings. */
export const marksHoldings = (text: string): boolean => text === '%' || consistsOf(text, HOLDINGS);

export const isFeeLabel = (label: string): boolean => mentions(label, RATES);

export const isAboutFund = (label: string): boolean => mentions(label, OF_FUND) && !isFeeLabel(label);

/** Whether a word in the label of an ISIN says nothing about which class it is. In Italy the bearer's is the usual one. */
export const isIsinWord = (word: string): boolean =>
  word.length > 1 && (/^(?:isin|cod(?:e|ice|igo)|n[or]|al|portatore)$/.test(word) || isSubject(word));

/** Whether a label is cut off: it ends in "of the", a slash or a hyphen. */
export const isUnfinished = (text: string): boolean =>
  /[/&,(-]$/.test(text) || (/ \p{Ll}+$/u.test(text) && consistsOf(text.split(' ').at(-1) ?? '', JOINERS));

/** A bare figure beside another kind of label is a return or a weight: "Benchmark 4.2%". */
export function suits(label: string, value: string): boolean {
  if (!/[\p{L}\d]/u.test(value) || value.length > 100 || /^\p{Ll}+ .{30}/u.test(value)) return false;
  if (marksHoldings(value) || value === label) return false;
  if (datesIn(value, 'dmy').length > 0 || SHORT_DATE.test(value) || FINANCIAL_YEAR.test(value)) return true;
  if (/^[^\p{L}]+$/u.test(value)) return isFeeLabel(label) || (!value.includes('%') && mentions(label, NUMBERS));
  return !isFeeLabel(label) || ratesIn(value).length > 0 || value.length < 20;
}

/** The label without its colon, footnote marks and the date that its value is as of. */
export function cleanLabel(label: string): string {
  const [date] = datesIn(label, 'dmy');
  const undated = date ? `${label.slice(0, date.start)}\0${label.slice(date.end)}` : label;
  return undated
    .replace(/,? ?(?:\b(?:as (?:of|at)|per|au|al|am|zum|stand|vom|at):? )?\0/i, '')
    .replace(/\(\s*\)|[*†‡¹²³⁴⁵⁶⁷⁸⁹]+|\(\d\)|(?<=\p{Ll}{2}|[.)]) ?\d\)?(?=[\s:]*$)/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/[\s:.]*:$|\s+$|\.{2,}$/g, '');
}

const isSubject = (word: string): boolean => consistsOf(word, SUBJECTS) || consistsOf(word, JOINERS);

/** Parts a field that holds several facts: "Valor / ISIN", "Currency of fund / share class". */
export function splitShared({ label, value }: LabelledValue): LabelledValue[] {
  // What stands before a bracket goes with each of the words in it: "ISIN (Acc / Inc)".
  const [, lead = '', shared = label] = /^([^/|(]+)\(([^()]+\/[^()]+)\)$/.exec(label) ?? [];
  const labels = shared.split(/\s*[/|]\s*/).map((part) => lead + part);
  const spaced = value.split(/\s+[/|]\s+/);
  const values = spaced.length > 1 || datesIn(value, 'dmy').length > 0 ? spaced : value.split(/\s*[/|]\s*/);
  if (labels.length < 2 || label.includes(':') || labels.length !== values.length) return [{ label, value }];
  const topics = labels.map((part) => part.split(' ').filter((word) => !isSubject(word)));
  const head = topics.find((words) => words.length > 0)?.join(' ');
  return labels.map((part, index) => ({
    label: topics[index]?.length === 0 && head ? `${head} ${part}` : part,
    value: values[index] ?? '',
  }));
}
