/** The Windows-1252 signs for the later bytes of a UTF-8 letter. */
const LATER_BYTE = '[\\x80-\\xBF€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';

/** What is left of a letter that a program read in the wrong encoding and saved again. */
const GARBLED = new RegExp(
  [
    `Ã${LATER_BYTE}|Â[\\xA0£©®°±´·]|â[€‚„]${LATER_BYTE}`, // GrÃ¼n
    `[ÄÅ]${LATER_BYTE}[a-z]|[a-z][ÄÅ]${LATER_BYTE}|(?:[ÐÑÎÏ]${LATER_BYTE}){2}`, // BÅ™eza, and Cyrillic or Greek
    '\\uFFFD|ï¿½|[\\x80-\\x9F]',
    '\\p{L}\\?+\\p{Ll}(?![\\w.-]*=)', // Gr?n, but not the query of a link
  ].join('|'),
  'u',
);
const UNUSUAL = /[^ ->@-~]/;

/** The first word of a text that an earlier program seems to have garbled. */
export function garbledWord(text: string): string | undefined {
  if (!UNUSUAL.test(text) || !GARBLED.test(text)) return undefined;
  return text.split(/[ \n]/).find((word) => GARBLED.test(word) && !word.includes('/'));
}
