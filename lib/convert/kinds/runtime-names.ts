import { foldWords } from '@/lib/read/parse/words';
import { VOCABULARY_LOCALES } from '../vocabulary/languages';

/** The names that the runtime has for these codes in every language of the vocabulary, each with its code. */
export function runtimeNames(type: 'region' | 'currency' | 'language', codes: string[]): [string, string][] {
  return VOCABULARY_LOCALES.flatMap((locale) => {
    const names = new Intl.DisplayNames(locale, { type, fallback: 'none' });
    return codes.map((code): [string, string] => [foldWords(names.of(code) ?? ''), code]);
  });
}
