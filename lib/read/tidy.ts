const UNSTORABLE = /\0|\p{Surrogate}/gu;
const NEEDS_CLEANING = /[\0\r\uD800-\uDFFF]/;
const KEPT_AS_TEXT = /^="([^"]*)"$/;
const PROTECTED = /^'+[=+\-@\t\n]/;

/** Zero-width characters and marks of writing direction, which come along when text is copied from a web page. */
const UNSEEN = /[\s\u200B\u200C\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069]/.source;
const OUTER_UNSEEN = new RegExp(`^${UNSEEN}+|(?<!${UNSEEN})${UNSEEN}+$`, 'g');
const FIRST_UNUSUAL = 0x200b;
const FULL_WIDTH = /[\uFF01-\uFF5E\u3000]/g;
const LATIN_AT_ANY_WIDTH = /^[ -~\uFF01-\uFF5E\u3000\u2212]*$/;

/** Kept, a raised mark like this would turn 0.35¹ into 0.351. */
export const isFootnoteMark = (text: string): boolean => /^[\d\s*,()]+$/.test(text);

/** A number or code typed on an East Asian keyboard becomes ASCII. Text in those scripts keeps its widths. */
function plain(raw: string): string {
  const text = raw.replace(OUTER_UNSEEN, '');
  return LATIN_AT_ANY_WIDTH.test(text) ? text.replace(FULL_WIDTH, (wide) => wide.normalize('NFKC')) : text;
}

/** Drops what no database takes, and makes every line break a line feed. */
const storable = (text: string): string =>
  NEEDS_CLEANING.test(text) ? text.replace(UNSTORABLE, '').replace(/\r\n?/g, '\n') : text;

/** A cell's text without outer white space or the wrapping that kept Excel off it. Two quote marks mean blank. */
export function unwrapped(raw: string): string {
  let text = raw.trim();
  if (text === '') return text;
  if (text.charCodeAt(0) >= FIRST_UNUSUAL || text.charCodeAt(text.length - 1) >= FIRST_UNUSUAL) text = plain(text);
  if (text[0] === '"') return text === '""' ? '' : text;
  return text[0] === '=' ? (KEPT_AS_TEXT.exec(text)?.[1]?.trim() ?? text) : text;
}

export const tidyText = (raw: string): string => unwrapped(storable(raw));

/** Takes off the one apostrophe that a CSV export puts before text that a spreadsheet would run. */
export const unprotected = (text: string): string =>
  text[0] === "'" && PROTECTED.test(text) ? text.slice(1).trim() : text;
