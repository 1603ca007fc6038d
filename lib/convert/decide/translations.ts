import { foldWords, pairsOf, unaccented } from '@/lib/read/parse/words';
import { cellText } from '@/lib/read/source';
import type { Field } from '@/lib/standards/types';
import { type ListIndex, listIndexOf, neutralFor, valueByKeyword } from '../kinds/list-index';
import type { ColumnProfile } from '../types';
import { NO, NO_LETTERS, YES, YES_LETTERS } from '../vocabulary/answers';
import { OPPOSITES, POLICY_LETTERS } from '../vocabulary/list-words';

type Meanings = { yes?: string; no?: string };

/** The start of "isDistributing". */
const CAMEL_QUESTION = /^[Ii]s(?=\p{Lu})/u;
const LETTERS = new Map(pairsOf({ yes: YES_LETTERS, no: NO_LETTERS }));
const ANSWERS = new Map([...pairsOf({ yes: YES, no: NO }), ...LETTERS]);

/** Under a header that names one list value, such as "UCITS" or "Accumulating", Yes is that value and No its opposite. */
function meaningsUnder(header: string, index: ListIndex): Meanings | undefined {
  const named = index.keywords.get(header) ?? valueByKeyword(index, header);
  // "UCITS eligible" does not say that a fund is one.
  if (named === undefined || /eligib|fahig/.test(header)) return undefined;
  if (index.whole.has('yes') && !index.keywords.has(header)) return undefined;
  return { yes: named, no: OPPOSITES.find((pair) => pair.includes(named))?.find((value) => value !== named) };
}

/** The distribution policies that a column of letters stands for, if it has both and nothing else. */
function policiesIn({ column, values }: ColumnProfile, index: ListIndex): [string, string][] | undefined {
  const texts = values.map(({ cell }) => cellText(cell));
  return POLICY_LETTERS.filter(({ header }) => header?.test(foldWords(column.header)) ?? true)
    .map(({ letters }) => new Map(pairsOf(letters)))
    .map((policies) =>
      texts.flatMap((text): [string, string][] => {
        const value = index.keywords.get(policies.get(unaccented(text)) ?? '');
        return value ? [[text, value]] : [];
      }),
    )
    .find((pairs) => pairs.length === texts.length && new Set(pairs.map(([, value]) => value)).size > 1);
}

/** In a list of the firm's own, and under the header of a version that still had N, a no means Neutral. */
export function denialsIn({ column, values }: ColumnProfile, field: Field, official: boolean): [string, string][] {
  const isFormer = (): boolean =>
    field.formerCodes?.some((code) => foldWords(code) === foldWords(column.header)) ?? false;
  if (!neutralFor(field, 'no') || (official && !isFormer())) return [];
  return values.flatMap(({ cell }): [string, string][] => {
    const value = neutralFor(field, cellText(cell));
    return value ? [[cellText(cell), value]] : [];
  });
}

/** What the letters and the yes and no answers of an in-house column stand for, where the list alone does not say. */
export function answersIn(profile: ColumnProfile, field: Field): [string, string][] {
  const { column, values } = profile;
  if (!field.codes) return [];
  const index = listIndexOf(field);
  const policies = policiesIn(profile, index);
  if (policies) return policies;
  const byHeader = meaningsUnder(foldWords(column.header.replace(CAMEL_QUESTION, '')), index);
  if (!byHeader && !index.whole.has('yes')) return [];
  const meanings = byHeader ?? { yes: index.whole.get('yes'), no: index.whole.get('no') };

  return values.flatMap(({ cell }): [string, string][] => {
    const text = cellText(cell);
    const answer = (byHeader ? ANSWERS : LETTERS).get(unaccented(text));
    const value = answer && meanings[answer];
    return value ? [[text, value]] : [];
  });
}
