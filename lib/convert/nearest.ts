import { distance } from 'fastest-levenshtein';
import { USUAL_CURRENCIES } from '@/lib/read/parse/vocabulary/currencies';
import { foldWords } from '@/lib/read/parse/words';
import type { Field } from '@/lib/standards/types';
import { countryNames, inCountryForm } from './kinds/country';
import { currencyNames } from './kinds/currency';
import { listIndexOf, neutralFor } from './kinds/list-index';

const LONGEST = 80;
const SHORTEST_WORD = 4;
/** A text that differs from a phrase by one of these at the start means something else. */
const PREFIX = /^(?:un|in|non|not|no|bi|re|de) ?/;

function isTransposition(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  return a.length === b.length && a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

/** The meaning of the nearest phrases, if they agree and are within a slip or two of the keyboard. */
function nearest(typed: string, phrases: Iterable<readonly [string, string]>): string | undefined {
  let best = typed.length >= 8 ? 2 : 1;
  let meanings = new Set<string>();
  for (const [phrase, meaning] of phrases) {
    if (Math.abs(phrase.length - typed.length) > best) continue;
    if (phrase !== typed && (typed.replace(PREFIX, '') === phrase || phrase.replace(PREFIX, '') === typed)) continue;
    const slips = isTransposition(typed, phrase) ? 1 : distance(typed, phrase);
    if (slips < best) [best, meanings] = [slips, new Set()];
    if (slips === best) meanings.add(meaning);
  }
  return meanings.size === 1 ? [...meanings][0] : undefined;
}

function nearestWord(typed: string, phrases: Map<string, string>): string | undefined {
  // Another digit is another value, not a slip.
  const digits = (text: string): string => text.replace(/\D/g, '');
  const words = [...phrases].filter(
    ([phrase]) => phrase.length >= SHORTEST_WORD - 1 && digits(phrase) === digits(typed),
  );
  return typed.length < SHORTEST_WORD ? undefined : nearest(typed, words);
}

function nearestCurrency(typed: string): string | undefined {
  const codes = USUAL_CURRENCIES.map((code) => [code.toLowerCase(), code] as const);
  return nearestWord(typed, currencyNames()) ?? (typed.length >= 3 ? nearest(typed, codes) : undefined);
}

/** The list value, currency or country that an invalid cell was clearly meant to be. It is proposed, never applied. */
export function nearestValue(field: Field, text: string): string | undefined {
  if (text.length > LONGEST) return undefined;
  const typed = foldWords(text);
  if (field.type === 'currency') return nearestCurrency(typed);
  if (field.type === 'country' || field.type === 'country3') {
    const country = nearestWord(typed, countryNames());
    return country && inCountryForm(field, country);
  }
  return field.codes ? (neutralFor(field, text) ?? nearestWord(typed, listIndexOf(field).whole)) : undefined;
}
