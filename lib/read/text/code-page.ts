import iconv from 'iconv-lite';
import { type Alphabet, OTHERS, WESTERN } from './alphabets';

/** What Excel writes as "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)". The first wins a tie. */
export const WESTERN_PAGES: iconv.Encoding[] = ['windows-1252', 'macintosh', 'cp850'];
const FITS_INSIDE_A_WORD = /[\p{Ll}’‘´–—…·®™°\u00A0\u00AD]/u;

const MOST_WORDS = 2_000;
const LONGEST_WORD = 60;
/** Another code page must mend this many words that no Western language has, and this share of those it changes. */
const FEWEST_FOREIGN_WORDS = 2;
const FOREIGN_SHARE = 0.15;
/** It may fail on this share of the words, such as a French name in a Polish list. */
const STRAY_SHARE = 0.1;

/** Punctuation stands anywhere. Signs and footnote marks stand only beside a word. */
const PUNCTUATION = /[’‘‚“”„´–—…·•®™\u00A0]+/;
const OUTER_SIGNS = /^[«»©°€§×£¥¿¡±µ¹²³†‡¼½¾]+|[«»©°€§×£¥¹²³†‡‰¼½¾]+$/g;

const decoded = (latin1: string, page: iconv.Encoding): string => iconv.decode(Buffer.from(latin1, 'latin1'), page);

function likeliestWestern(sample: string, words: string[]): iconv.Encoding {
  const inWords = (sample.match(/(?<=[A-Za-z])[\x80-\xFF](?=[a-z])/g) ?? []).join('');
  const fit = (page: iconv.Encoding): number =>
    [...decoded(inWords, page)].filter((c) => FITS_INSIDE_A_WORD.test(c)).length;
  const known = (page: iconv.Encoding): number => spelled(words, page, Object.values(WESTERN)).filter(Boolean).length;
  return WESTERN_PAGES.reduce((best, page) => (fit(page) > fit(best) && known(page) >= known(best) ? page : best));
}

/** Turkish İ has no small form of one character. */
const small = (text: string): string => text.replace(/[^İ]+/g, (part) => part.toLowerCase());

function spells({ letters, never }: Alphabet, word: string): boolean {
  const lower = small(word);
  const capitalInside = /\p{Ll}(?![A-Z])\p{Lu}/u.test(word);
  return !capitalInside && !never?.test(lower) && [...lower].every((c) => c <= 'z' || letters.includes(c));
}

/** For each word, whether one of the languages could have it. */
function spelled(words: string[], page: iconv.Encoding, languages: Alphabet[]): boolean[] {
  const text = decoded(words.join(' '), page);
  const lower = small(text);
  const present = languages.filter(({ needs }) => needs?.test(lower) ?? true);
  const isWord = (part: string): boolean => present.some((language) => spells(language, part));
  return text.split(' ').map((word) => word.split(PUNCTUATION).every((part) => isWord(part.replace(OUTER_SIGNS, ''))));
}

/**
 * The single-byte code page of a sample, given as Latin-1. It is a Western one, unless several words are impossible in
 * every Western language and one other language accounts for those and nearly all the rest.
 */
export function likeliestCodePage(sample: string): iconv.Encoding {
  const words = [...new Set(sample.match(/[A-Za-z\x80-\xFF]+/g))]
    .filter((word) => word.length > 2 && word.length <= LONGEST_WORD && /[\x80-\xFF]/.test(word))
    .slice(0, MOST_WORDS);
  const western = likeliestWestern(sample, words);
  const isWestern = spelled(words, western, Object.values(WESTERN));
  let best = { page: western, strays: isWestern.filter((is) => !is).length };
  if (best.strays < FEWEST_FOREIGN_WORDS) return western;
  const asWestern = words.map((word) => decoded(word, western));
  for (const { pages, ...language } of Object.values(OTHERS)) {
    for (const page of pages) {
      if (decoded(words.join(''), page).includes('\uFFFD')) continue;
      const fits = spelled(words, page, [language]);
      const strays = fits.filter((is) => !is).length;
      if (strays >= best.strays || strays > words.length * STRAY_SHARE) continue;
      const changed = words.flatMap((word, at) => (decoded(word, page) === asWestern[at] ? [] : at));
      const mended = changed.filter((at) => fits[at] && !isWestern[at]).length;
      if (mended >= Math.max(FEWEST_FOREIGN_WORDS, changed.length * FOREIGN_SHARE)) best = { page, strays };
    }
  }
  return best.page;
}
