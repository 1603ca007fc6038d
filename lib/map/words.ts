const LETTERS: Record<string, string> = { ß: 'ss', ø: 'o', æ: 'a', œ: 'o', ł: 'l' };
const MONTH =
  '(?:jan|feb|f[eé]v|m[aäā]r|apr|avr|ma[iyj]|jun|juin|jul|juil|aug|ao[uû]|sep|o[ck]t|nov|d[eé][cz])\\p{L}{0,6}';
const DATES = new RegExp(
  [
    '(?<!\\d)\\d{1,4}[./-]\\d{1,2}[./-]\\d{1,4}(?!\\d)',
    `(?<![\\p{L}\\d])(?:\\d{1,2}(?:st|nd|rd|th)?[ .-]*)?${MONTH}[ .,-]+(?:\\d{1,2},? )?(?:19|20)\\d\\d(?!\\d)`,
    `(?<![\\p{L}\\d])\\d{1,2}(?:st|nd|rd|th|\\.)? ${MONTH}(?!\\p{L})`,
    '(?<![\\p{L}\\d])(?:[QH][1-4]|FY|\\d{1,2}[./-])[ /-]?(?:19|20)\\d\\d(?!\\d)',
    '(?<!\\d)(?:19|20)\\d\\d(?:[01]\\d[0-3]\\d|[/-]\\d{2,4})?(?!\\d)',
  ].join('|'),
  'giu',
);
const DATED = new RegExp(`(?:\\b(?:as (?:of|at)|stand|per|au|al|at|zum|vom)\\b[ :]*)?(?:${DATES.source})`, 'giu');
const CURRENCIES = /(?<!\p{L})(?:EUR|USD|GBP|GBX|CHF|SEK|NOK|DKK|JPY|AUD|CAD|HKD|SGD|PLN|CZK|euros?|zł)(?!\p{L})/giu;
const FOOTNOTE_MARKS = /[¹²³⁰⁴-⁹]|\(\d\)|\[\d\]|(?<=\p{L}|\s)\d\)\s*$/gu;
/** A date's format in any order and language: dd/mm/yy, TT.MM.JJJJ, ÅÅ-MM-DD, pp.kk.vvvv, and a day and month alone. */
const DATE_FORMATS =
  /(?<!\p{L})(?:(?:([dtjgpmkyaåv])\1{1,3}[./ -]?){2}([dtjgpmkyaåv])\2{1,3}|(?:dd|tt|jj|gg)[./-]m{2,3}|mm[./-]dd)(?!\p{L})/giu;
const PLAIN = /^[ -~]*$/;
const LONGEST_HEADER = 400;

/** Lower case and without accents. */
const fold = (text: string): string =>
  PLAIN.test(text)
    ? text.toLowerCase()
    : text
        .toLowerCase()
        .normalize('NFKD')
        .replace(/\p{M}/gu, '')
        .replace(/[ßøæœł]/g, (letter) => LETTERS[letter] ?? letter);

/** Letters and digits only, so that case, accents, spacing and punctuation make no difference. */
export const squash = (text: string): string => fold(text).replace(/[^\p{L}\d]/gu, '');

/** A header without what changes from one delivery to the next: dates, currencies and footnote marks. */
export const withoutDrift = (header: string): string =>
  header
    .slice(0, LONGEST_HEADER)
    .replace(FOOTNOTE_MARKS, ' ')
    .replace(DATE_FORMATS, ' ')
    .replace(DATED, ' ')
    .replace(CURRENCIES, ' ');

/** Splits at punctuation, at the humps of camel case and between letters and digits. */
export function wordsOf(text: string): string[] {
  const spaced = text
    .normalize('NFC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1 $2');
  return fold(spaced).match(/\p{L}+|\d+/gu) ?? [];
}

/** Whether one letter is added, dropped or changed, or two neighbours are swapped. */
export function isOneSlipApart(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const [restOfA, restOfB] = [a.slice(at + 1), b.slice(at + 1)];
  if (restOfA === restOfB || restOfA === b.slice(at) || restOfB === a.slice(at)) return true;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

/** The codes of the common currencies that a text names. */
export const currenciesIn = (text: string): string[] =>
  (text.match(CURRENCIES) ?? []).map((name) => name.slice(0, 3).toUpperCase());

export const namesCurrency = (header: string): boolean => header.search(CURRENCIES) >= 0 || /\p{Sc}/u.test(header);

/** A column's header with the labels over it, in one spelling. */
export const labelOf = ({ header, headerRows }: { header: string; headerRows: string[] }): string =>
  squash(headerRows.join() + header);
