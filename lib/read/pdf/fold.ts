/** Remembers what a function gave. Only for keys that come from the wording tables or the alphabet, which are few. */
function remembered<T>(make: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    const value = known.get(key) ?? make(key);
    known.set(key, value);
    return value;
  };
}

const PLAIN: Record<string, string> = { '’': "'", '‘': "'", '´': "'", '`': "'", ʼ: "'", '−': '-' };

const plainLetter = remembered((letter) =>
  /\p{Pd}/u.test(letter) ? '-' : (PLAIN[letter] ?? letter.normalize('NFD').charAt(0)),
);

/** Lower case without accents, with plain dashes and apostrophes. Every character keeps its place. */
export const fold = (text: string): string => text.replace(/[^\n -_a-~]/g, plainLetter).toLowerCase();

const loosened = remembered((pattern) =>
  pattern
    .replace(/[^ -~]/g, plainLetter)
    .replace(/(\[[^\]]*\])|[ '-]/g, (mark, set) => set ?? { ' ': '\\s*', "'": "\\s*'\\s*" }[mark] ?? '[\\s-]*'),
);

/** The patterns as one group, for folded text. A space or hyphen in a pattern may be missing or a line break. */
export const anyOf = (patterns: string[]): string =>
  patterns.length > 0 ? `(?:${patterns.map(loosened).join('|')})` : '(?!)';

const compiled = remembered((flags) => remembered((source) => new RegExp(source, flags)));

/** A regular expression that is built once. Only for sources made from the wording tables, never from a file. */
export const pattern = (source: string, flags = ''): RegExp => compiled(flags)(source);

function tester(before: string, after: string): (text: string, patterns: string[]) => boolean {
  const known = new WeakMap<string[], RegExp>();
  return (text, patterns) => {
    const expression = known.get(patterns) ?? pattern(before + anyOf(patterns) + after);
    known.set(patterns, expression);
    return expression.test(fold(text));
  };
}

export const mentions = tester('', '');

/** Numbering and bullets before the words don't count. */
export const opensWith = tester('^[^a-z"«“„]{0,4}', '');

/** Punctuation and footnote marks around the words don't count. */
export const consistsOf = tester('^[^a-z0-9]{0,4}', '[^a-z]{0,8}$');
