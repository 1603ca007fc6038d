const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', ø: 'o', œ: 'oe', ð: 'd', þ: 'th', ł: 'l' };

/** Lower case without accents. */
export function unaccented(text: string): string {
  const lower = text.toLowerCase();
  if (/^[ -~]*$/.test(lower)) return lower;
  return lower
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[ßæøœðþł]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** The form in which words are compared: no case, accents or punctuation. Comparison signs carry meaning and stay. */
export const foldWords = (text: string): string =>
  unaccented(text)
    .replace(/&/g, ' and ')
    .replace(/[<>]/g, ' $& ')
    .replace(/[^\p{L}\p{N}<>]+/gu, ' ')
    .trim();

/** The phrases of a vocabulary entry, which are separated by commas. A German umlaut also counts as ae, oe or ue. */
export function phrasesOf(entry: string): string[] {
  const spelledOut = entry.replace(/[äöüÄÖÜ]/g, (umlaut) => `${unaccented(umlaut)}e`);
  return [...new Set(`${entry},${spelledOut}`.split(',').map(foldWords))].filter(Boolean);
}

/** Phrase to meaning. A phrase that is given two meanings has none. */
export function indexPhrases<T>(pairs: Iterable<readonly [string, T]>): Map<string, T> {
  const index = new Map<string, T>();
  const ambiguous = new Set<string>(['']);
  for (const [phrase, meaning] of pairs) {
    if (index.has(phrase) && index.get(phrase) !== meaning) ambiguous.add(phrase);
    index.set(phrase, meaning);
  }
  for (const phrase of ambiguous) index.delete(phrase);
  return index;
}

/** The phrases of a vocabulary table, each with the key under which it stands. */
export const pairsOf = <K extends string>(table: Partial<Record<K, string>>): [string, K][] =>
  (Object.entries(table) as [K, string][]).flatMap(([meaning, entry]) =>
    phrasesOf(entry).map((phrase): [string, K] => [phrase, meaning]),
  );

const LONGEST_PHRASE = 5;

/** The meanings of the phrases within a folded text, longest phrase first, and the words left over. */
export function phrasesIn<T>(folded: string, index: Map<string, T>): { meanings: Set<T>; rest: string[] } {
  const words = folded.split(' ');
  const meanings = new Set<T>();
  const rest: string[] = [];
  for (let at = 0; at < words.length; ) {
    let length = Math.min(LONGEST_PHRASE, words.length - at);
    while (length > 1 && !index.has(words.slice(at, at + length).join(' '))) length--;
    const phrase = words.slice(at, at + length).join(' ');
    const meaning = index.get(phrase);
    if (meaning === undefined) rest.push(phrase);
    else meanings.add(meaning);
    at += length;
  }
  return { meanings, rest };
}

/** Reads "Denmark (DK)" or "EUR - Euro": every part must have the same meaning. */
export function agreeingParts(text: string, lookUp: (part: string) => string | undefined): string | undefined {
  const parts = text.split(/[()[\]/:=]|\s[-–]\s/).filter((part) => part.trim());
  const meanings = new Set(parts.map((part) => lookUp(part.trim())));
  return meanings.size === 1 ? [...meanings][0] : undefined;
}
