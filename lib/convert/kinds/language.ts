import { agreeingParts, foldWords, indexPhrases } from '@/lib/read/parse/words';
import { cellText } from '@/lib/read/source';
import type { Field } from '@/lib/standards/types';
import { lazily } from '../once';
import { invalid, tidied } from '../outcome';
import type { CellConverter } from '../types';
import { LANGUAGE_CODES } from '../vocabulary/languages';
import { runtimeNames } from './runtime-names';

const FORMS = new Map(LANGUAGE_CODES.flatMap((forms) => forms.filter(Boolean).map((form) => [form, forms] as const)));
const languageNames = lazily(() =>
  indexPhrases(
    runtimeNames(
      'language',
      LANGUAGE_CODES.flatMap(([two]) => two || []),
    ),
  ),
);

/** Gives ISO 639-2 in its terminology form, so that fr, fre and fra are one language. */
export function languageConverter(field: Field): CellConverter {
  const form = field.type === 'language' ? 0 : 1;
  function lookUp(text: string): string | undefined {
    const code = text.toLowerCase().replace(/^([a-z]{2,3})(?:[-_][a-z]{2,4}|\.)$/, '$1');
    return (FORMS.get(code) ?? FORMS.get(languageNames().get(foldWords(text)) ?? ''))?.[form];
  }
  return (cell) => {
    const text = cellText(cell);
    const code = lookUp(text) ?? agreeingParts(text, lookUp);
    return code
      ? tidied(cell, code, 'language to code')
      : invalid(cell, 'invalid.list', 'is not the name or ISO 639 code of a language.');
  };
}
