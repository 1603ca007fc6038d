const PLAIN: Record<string, string> = { '’': "'", '‘': "'", '´': "'", '`': "'", ʼ: "'", '−': '-' };

function plainLetter(letter: string): string {
  if (/\p{Pd}/u.test(letter)) return '-';
  return PLAIN[letter] ?? letter.normalize('NFD').charAt(0);
}

/** Lower case without accents, with plain dashes and apostrophes. Every character keeps its place. */
export const fold = (text: string): string => text.replace(/[^\n -_a-~]/g, plainLetter).toLowerCase();

/** The patterns as one group, for folded text. A space or hyphen in a pattern may be missing or a line break. */
export function anyOf(patterns: string[]): string {
  const loose = patterns.map((pattern) =>
    pattern
      .replace(/[^ -~]/g, plainLetter)
      .replace(/(\[[^\]]*\])|[ '-]/g, (mark, set) => set ?? { ' ': '\\s*', "'": "\\s*'\\s*" }[mark] ?? '[\\s-]*'),
  );
  return loose.length > 0 ? `(?:${loose.join('|')})` : '(?!)';
}

const compiled = new Map<string, RegExp>();

/** A regular expression that is built once. Only for sources made from the wording tables, never from a file. */
export function pattern(source: string, flags = ''): RegExp {
  const key = `${flags}/${source}`;
  const known = compiled.get(key) ?? new RegExp(source, flags);
  compiled.set(key, known);
  return known;
}

const groups = new WeakMap<string[], string>();

function groupOf(patterns: string[]): string {
  const group = groups.get(patterns) ?? anyOf(patterns);
  groups.set(patterns, group);
  return group;
}

export const mentions = (text: string, patterns: string[]): boolean => pattern(groupOf(patterns)).test(fold(text));

/** Numbering and bullets before the words don't count. */
export const opensWith = (text: string, patterns: string[]): boolean =>
  pattern(`^[^a-z"«“„]{0,4}${groupOf(patterns)}`).test(fold(text));

/** Punctuation and footnote marks around the words don't count. */
export const consistsOf = (text: string, patterns: string[]): boolean =>
  pattern(`^[^a-z0-9]{0,4}${groupOf(patterns)}[^a-z]{0,8}$`).test(fold(text));
