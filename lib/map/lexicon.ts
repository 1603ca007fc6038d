import type { Terms } from '@/lib/standards/headers';
import { FIELD_RULES, LANGUAGES } from './vocabulary';
import { isOneSlipApart, squash, wordsOf } from './words';

/** One concept in a header, or a word that the vocabulary doesn't have. */
export interface Sense {
  concept: string;
  known: boolean;
  misspelt?: boolean;
}

/** The ways to understand a word or phrase. Each is a list of concepts, which is empty for a filler. */
type Meanings = string[][];

const FILLER = 'filler';
const LONGEST_PHRASE = 7;
const LONGEST_WORD = 48;
const MOST_READINGS = 12;
const SHORTEST_STEM = 3;
const SHORTEST_MISSPELT = 6;
const SHORTEST_CUT = 4;
const SHORTEST_KNOWN_PART = 5;
const ENDINGS = [
  's',
  'e',
  'n',
  'es',
  'en',
  'er',
  'em',
  'et',
  'ar',
  'a',
  't',
  'ens',
  'ets',
  'ene',
  'erne',
  'erna',
  'ns',
];
/** Romance adjectives and nouns change their last vowel with gender and number: jurídico, jurídica, giuridiche. */
const LAST_VOWEL = /(?<=\p{L}{5})[aeio]s?$/u;
/** What Germanic languages put between the parts of a compound: Verwaltung-s-gebühr; and date-of-listing. */
const JOINTS = ['', 's', 'n', 'e', 'en', 'es', 'of'];
/** Camel case often leaves a preposition in lower case: DateofListing, FechadeInicio. */
const GLUED_PREPOSITION = /(?<=.{4})(?:of|de|di|du|del|der|des|van|for)$/;
/** Short enough to turn up inside any word, so only these count as parts of a compound. */
const SHORT_PARTS = new Set(
  (
    'fee ccy cur max min nav lei bbg ric ter ocf sri ref net div nom art typ tag kod tid bas kop kob tap tab mal maa ' +
    'opc omk dag lan pvm day end tax sub kid url cap etf wkn mic rhp amt pct whg lfd inv nr id cd dt nm ar'
  ).split(' '),
);

/** Makes Gebühr and Gebuehr, or løbende and loebende, the same. */
const spelling = (word: string): string => (word.length > 4 ? word.replace(/([aou])e|(a)a/g, '$1$2') : word);

const consonantsOf = (word: string): string => word.charAt(0) + word.slice(1).replace(/[aeiou]/g, '');

/** A concept that a rule uses is an English word, and needs no entry. */
const IN_RULES = FIELD_RULES.flatMap(
  ({ sure, likely, weak, allow }) => [sure, likely, weak, allow].join().match(/\w+/g) ?? [],
);

function buildLexicon(): Map<string, Meanings> {
  const lexicon = new Map<string, Meanings>();
  function add(phrase: string, concepts: string[]): void {
    const key = spelling(squash(phrase));
    const meanings = lexicon.get(key) ?? [];
    if (key && !meanings.some((known) => known.join() === concepts.join())) lexicon.set(key, [...meanings, concepts]);
  }
  const terms = LANGUAGES.flatMap((language) => Object.entries(language));
  for (const text of [...terms.map(([meaning]) => meaning), ...IN_RULES]) {
    for (const concept of text.match(/\w+/g) ?? []) if (concept !== FILLER) add(concept, [concept]);
  }
  for (const [meaning, phrases] of terms) {
    for (const phrase of phrases.split(',')) add(phrase, meaning === FILLER ? [] : meaning.split(' '));
  }
  return lexicon;
}

const LEXICON = buildLexicon();
const singleWordsOf = (languages: Terms[]): Set<string> =>
  new Set(
    languages
      .flatMap((language) => Object.entries(language).flatMap(([meaning, phrases]) => [meaning, ...phrases.split(',')]))
      .concat(IN_RULES)
      .filter((phrase) => !phrase.trim().includes(' '))
      .map((word) => spelling(squash(word))),
  );
const SINGLE_WORDS = singleWordsOf(LANGUAGES);
const ENGLISH_WORDS = singleWordsOf(LANGUAGES.slice(0, 1));
const BY_INITIAL = new Map<string, string[]>();
for (const key of LEXICON.keys()) {
  const initial = key.charAt(0);
  if (!BY_INITIAL.has(initial)) BY_INITIAL.set(initial, []);
  BY_INITIAL.get(initial)?.push(key);
}

const saysSomething = (meanings: Meanings | undefined): Meanings | undefined => {
  const telling = meanings?.filter((concepts) => concepts.length > 0);
  return telling?.length ? telling : undefined;
};

/** The word as listed, or without a plural or case ending. */
function inflected(word: string): Meanings | undefined {
  const listed = LEXICON.get(spelling(word));
  if (listed) return listed;
  for (const ending of ENDINGS) {
    const stem = word.slice(0, -ending.length);
    const isLongEnough = stem.length > SHORTEST_STEM || (stem.length === SHORTEST_STEM && ending === 's');
    const meanings = word.endsWith(ending) && isLongEnough && saysSomething(LEXICON.get(spelling(stem)));
    if (meanings) return meanings;
  }
  return undefined;
}

const inOtherGender = (word: string): Meanings | undefined =>
  [...'oaei'].map((vowel) => saysSomething(LEXICON.get(spelling(word.replace(LAST_VOWEL, vowel))))).find(Boolean);

const combined = <T>(heads: T[][], tails: T[][]): T[][] =>
  heads.flatMap((head) => tails.map((tail) => [...head, ...tail])).slice(0, MOST_READINGS);

/** A compound (Fondswährung) or a run of words (mgmtfee), taking the longest first part that lets the rest be read. */
function compound(word: string, partsLeft = 4): Meanings | undefined {
  const isPart = (part: string): boolean => part.length > SHORTEST_STEM || SHORT_PARTS.has(part);
  const whole = isPart(word) ? saysSomething(inflected(word)) : undefined;
  if (whole || partsLeft === 0) return whole;

  for (let cut = word.length - 2; cut >= SHORTEST_STEM; cut--) {
    const head = word.slice(0, cut);
    const heads = isPart(head) ? saysSomething(LEXICON.get(spelling(head))) : undefined;
    if (!heads) continue;
    for (const joint of JOINTS) {
      const tails = word.startsWith(joint, cut) ? compound(word.slice(cut + joint.length), partsLeft - 1) : undefined;
      if (tails) return combined(heads, tails);
    }
  }
  return undefined;
}

/** A word with one slip. Short words are too near each other for that, unless two letters are merely swapped. */
function corrected(word: string): Meanings | undefined {
  const written = spelling(word);
  const letters = (text: string): string => [...text].sort().join('');
  const isMeant = (key: string): boolean =>
    (isOneSlipApart(key, written) || isOneSlipApart(`${key}s`, written)) &&
    (key.length >= SHORTEST_MISSPELT || letters(key) === letters(written));
  const near = word.length < SHORTEST_CUT ? undefined : BY_INITIAL.get(word.charAt(0))?.find(isMeant);
  return near ? saysSomething(LEXICON.get(near)) : undefined;
}

/** A word cut short ("Verwalt.", "Anlassbez"), if only one word starts so. */
function completed(word: string): Meanings | undefined {
  if (word.length < SHORTEST_CUT) return undefined;
  const start = spelling(word);
  const longer = BY_INITIAL.get(word.charAt(0))?.filter((key) => key.startsWith(start) && SINGLE_WORDS.has(key)) ?? [];
  const [shortest] = longer.sort((a, b) => a.length - b.length);
  return shortest && longer.every((key) => key.startsWith(shortest.slice(0, -1)))
    ? saysSomething(LEXICON.get(shortest))
    : undefined;
}

/** A database's word without its vowels, and perhaps one consonant ("bnchmrk", "invstmt"), if only one meaning fits. */
function withVowels(word: string): Meanings | undefined {
  if (word.length < SHORTEST_CUT || word.length > LONGEST_WORD || word !== consonantsOf(word)) return undefined;
  const isMeant = (key: string): boolean => {
    const full = consonantsOf(key);
    return (
      full === word || (word.length >= SHORTEST_MISSPELT && full.length > word.length && isOneSlipApart(full, word))
    );
  };
  const meant = BY_INITIAL.get(word.charAt(0))?.filter((key) => ENGLISH_WORDS.has(key) && isMeant(key)) ?? [];
  const [meanings, ...others] = meant.map((key) => saysSomething(LEXICON.get(key)));
  return others.every((other) => other?.[0]?.join() === meanings?.[0]?.join()) ? meanings : undefined;
}

const sensesOf = (meanings: Meanings, misspelt = false): Sense[][] =>
  meanings.map((concepts) => concepts.map((concept) => ({ concept, known: true, misspelt })));

const unknown = (word: string): Sense[][] => [[{ concept: word, known: false }]];

/** A compound of which only the last part, which says what the thing is, is known: Leit-börse. */
function partlyKnown(word: string): Sense[][] | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  for (let cut = SHORTEST_CUT; cut <= word.length - SHORTEST_KNOWN_PART; cut++) {
    const tails = saysSomething(LEXICON.get(spelling(word.slice(cut))));
    if (tails) return combined(unknown(word.slice(0, cut)), sensesOf(tails));
  }
  return undefined;
}

/** The longest phrase that starts at a word, and how many words it takes. */
function phraseAt(words: string[], start: number): [Sense[][], number] {
  for (let length = Math.min(LONGEST_PHRASE, words.length - start); length > 1; length--) {
    const phrase = words.slice(start, start + length);
    const joined = phrase.join('');
    const meanings = (phrase.at(-1)?.length ?? 0) > SHORTEST_STEM ? inflected(joined) : LEXICON.get(spelling(joined));
    if (meanings) return [sensesOf(meanings), length];
  }
  const word = words[start] ?? '';
  const meanings = inflected(word) ?? (word.length <= LONGEST_WORD ? compound(word) : undefined) ?? inOtherGender(word);
  if (meanings) return [sensesOf(meanings), 1];
  const glued = saysSomething(LEXICON.get(spelling(word.replace(GLUED_PREPOSITION, ''))));
  if (glued) return [sensesOf(glued), 1];
  const guessed = corrected(word) ?? completed(word) ?? withVowels(word);
  return [guessed ? sensesOf(guessed, true) : (partlyKnown(word) ?? unknown(word)), 1];
}

/** The ways to read a text as concepts. There are several where a word differs by language: valuta, data, valor. */
export function readingsOf(text: string): Sense[][] {
  const words = wordsOf(text);
  let readings: Sense[][] = [[]];
  for (let at = 0; at < words.length; ) {
    const [senses, length] = phraseAt(words, at);
    readings = combined(readings, senses);
    at += length;
  }
  return readings;
}
