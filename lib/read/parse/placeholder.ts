import { PLACEHOLDER_MARKS, PLACEHOLDER_WORDS, SPREADSHEET_ERRORS } from './vocabulary/placeholders';

/**
 * A `mark` is never a value. A `word` is one in some fields: NA is Namibia, and "None" can be a narrative.
 * An `error` is a formula that failed.
 */
export type Placeholder = 'mark' | 'word' | 'error';

const LONGEST = 26;
const ONLY_PUNCTUATION = /^(?:[-‐-―−_.?/*\s]*|""|'')$/;
const listed = (entry: string, kind: Placeholder): [string, Placeholder][] =>
  entry.split(',').map((text) => [text.trim(), kind]);
const KINDS = new Map([
  ...listed(PLACEHOLDER_MARKS, 'mark'),
  ...listed(PLACEHOLDER_WORDS, 'word'),
  ...listed(SPREADSHEET_ERRORS, 'error'),
]);

/** Whether a trimmed text stands for "nothing here". */
export function placeholderKind(text: string): Placeholder | undefined {
  if (text.length > LONGEST) return undefined;
  const first = text.charCodeAt(0);
  if (first >= 48 && first <= 57) return undefined;
  if (text === 'NA' || text === 'NC') return 'word';
  return KINDS.get(text.toLowerCase()) ?? (ONLY_PUNCTUATION.test(text) ? 'mark' : undefined);
}
