import iconv from 'iconv-lite';

/** The code pages that programs most often take UTF-8 for. */
const MISTAKEN_FOR = ['windows-1252', 'windows-1250', 'macintosh', 'cp850'];
/** In those, the bytes of one letter show as several Latin letters or signs: GrÃ¼n. */
const RUN = /[\xA0-\u024F\u2010-\u25FF][^\0-\x7F]+/g;
const MOST_RUNS = 20;
/** What such a run must have been. Anything else is valid UTF-8 only by chance. */
const LETTERS = /^(?:[\xA0-\u017F\u2010-\u2122]+|[\u0386-\u045F]{2,})$/;
/** A letter that was replaced for good: Gr?n, but not the query of a link. */
const LOST_LETTER = /\uFFFD|ï¿½|[\x80-\x9F]|\p{L}\?+\p{Ll}/u;
const UNUSUAL = /[^\0->@-~]/;

const wasUtf8 = (run: string): boolean => MISTAKEN_FOR.some((page) => LETTERS.test(iconv.encode(run, page).toString()));

/** The first word of a text that an earlier program read in the wrong encoding, and saved again. */
export function garbledWord(text: string): string | undefined {
  if (!UNUSUAL.test(text)) return undefined;
  const run = text.match(RUN)?.slice(0, MOST_RUNS).find(wasUtf8);
  if (!run && !LOST_LETTER.test(text)) return undefined;
  return text.split(/[ \n]/).find((word) => (run ? word.includes(run) : LOST_LETTER.test(word) && !/[/=]/.test(word)));
}
