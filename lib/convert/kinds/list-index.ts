import { foldWords, indexPhrases, pairsOf, phrasesIn, phrasesOf } from '@/lib/read/parse/words';
import type { Code, Field } from '@/lib/standards/types';
import { oncePer } from '../once';
import { valueRulesOf } from '../plausible';
import { AFFIRMING, DENYING, NO, YES } from '../vocabulary/answers';
import { RESERVATIONS } from '../vocabulary/list-words';
import { SYNONYMS } from '../vocabulary/synonyms';

type Pair = readonly [phrase: string, value: string];

/** The ways of writing the values of one field's list. Keys are folded. */
export interface ListIndex {
  whole: Map<string, string>;
  keywords: Map<string, string>;
  nothing: Set<string>;
}

const GROUP_OF = new Map(SYNONYMS.map(phrasesOf).flatMap((group) => group.map((phrase) => [phrase, group] as const)));
const RESERVED = new Set(phrasesOf(RESERVATIONS));

/** "Limited Partnership (LP)" is also "Limited Partnership" and "LP". */
function shortForms({ value }: Code): Pair[] {
  const bracketed = [...value.matchAll(/\(([A-Z][A-Z /-]+)\)/g)].flatMap(([, inner = '']) => inner.split(' / '));
  const forms = [...value.replace(/\(.*?\)/g, '').split(' / '), ...bracketed];
  return forms.map((form) => [foldWords(form), value]);
}

function synonyms({ value, label }: Code): Pair[] {
  // A letter such as M is a code, and says nothing by itself.
  const names = [value.length > 1 ? value : '', label ?? ''];
  return names.flatMap((name) => GROUP_OF.get(foldWords(name)) ?? []).map((phrase) => [phrase, value]);
}

function answers(field: Field, codes: Code[]): Pair[] {
  const listed = (pattern: RegExp): string | undefined => codes.find(({ value }) => pattern.test(value))?.value;
  const [yes, no] = [listed(/^(?:Y|yes)$/), listed(/^(?:N|no)$/)];
  if (!yes) return [];
  const isPlain = field.type === 'yes_no';
  const denials = no ? { [no]: isPlain ? `${NO}, ${DENYING}` : NO } : {};
  return pairsOf({ [yes]: isPlain ? `${YES}, ${AFFIRMING}` : YES, ...denials });
}

export const listIndexOf = oncePer((field: Field): ListIndex => {
  const codes = field.codes ?? [];
  const own = valueRulesOf(field).listWords.filter(({ fields }) => fields.split(' ').includes(field.baseId));
  const keywords = indexPhrases(own.flatMap(({ within }) => pairsOf(within ?? {})));
  // Weakest first, so that a listed spelling always wins.
  const tiers: Iterable<Pair>[] = [
    codes.flatMap(synonyms),
    answers(field, codes),
    codes.flatMap(shortForms),
    codes.map(({ value, label }) => [foldWords(label ?? ''), value]),
    keywords,
    own.flatMap(({ alone }) => pairsOf(alone ?? {})),
    Object.entries(field.codeAliases ?? {}).map(([alias, value]) => [foldWords(alias), value]),
    codes.map(({ value }) => [foldWords(value), value]),
  ];
  return {
    whole: new Map(tiers.flatMap((tier) => [...indexPhrases(tier)])),
    keywords,
    nothing: new Set(own.flatMap(({ nothing }) => phrasesOf(nothing ?? ''))),
  };
});

const DENIALS = new Set(phrasesOf(NO));

/** Where a list has only Y and Neutral, a no comes nearest to Neutral. The template itself does not allow it. */
export function neutralFor({ codes = [] }: Field, text: string): string | undefined {
  const neutral = codes.length === 2 ? codes.find(({ value }) => value === 'Neutral') : undefined;
  return neutral && DENIALS.has(foldWords(text)) ? neutral.value : undefined;
}

const MOST_WORDS = 10;

/** The one list value that the keywords in a short phrase point to, unless a word beside them turns the meaning. */
export function valueByKeyword({ keywords }: ListIndex, folded: string): string | undefined {
  if (keywords.size === 0) return undefined;
  const { meanings, rest } = phrasesIn(folded, keywords);
  const isClear = meanings.size === 1 && rest.length <= MOST_WORDS && !rest.some((word) => RESERVED.has(word));
  return isClear ? [...meanings][0] : undefined;
}
