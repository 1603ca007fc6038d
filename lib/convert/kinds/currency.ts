import {
  CURRENCY_NAMES,
  CURRENCY_SIGNS,
  CURRENT_CURRENCIES,
  FORMER_CURRENCIES,
  MINOR_UNITS,
} from '@/lib/read/parse/vocabulary/currencies';
import { agreeingParts, foldWords, indexPhrases, pairsOf, phrasesOf } from '@/lib/read/parse/words';
import { cellText } from '@/lib/read/source';
import type { Field } from '@/lib/standards/types';
import { HEDGED, UNHEDGED } from '@/lib/standards/value-words';
import { onlyOne } from '../decide/evidence';
import { lazily } from '../once';
import { invalid, tidied } from '../outcome';
import type { CellConverter } from '../types';
import { runtimeNames } from './runtime-names';

const MINOR_BY_SPELLING = new Map(
  Object.entries(MINOR_UNITS).flatMap(([code, spellings]) => spellings.map((spelling) => [spelling, code] as const)),
);
const BY_CODE_OR_SIGN = new Map([
  ...[...CURRENT_CURRENCIES, ...FORMER_CURRENCIES, ...Object.keys(MINOR_UNITS)].map((code) => [code, code] as const),
  ...Object.entries(CURRENCY_SIGNS).flatMap(([code, signs]) => signs.split(' ').map((sign) => [sign, code] as const)),
]);

const HEDGE_MARKS = new Set(phrasesOf(`h, ${HEDGED}, ${UNHEDGED}`));
/** A hedged class says nothing of the currency of its fund or its index. */
const NOT_OF_A_CLASS = /^(?:Fund|Index) Currency$/;

/** Folded name to code. */
export const currencyNames = lazily(
  () => new Map([...indexPhrases(runtimeNames('currency', CURRENT_CURRENCIES)), ...pairsOf(CURRENCY_NAMES)]),
);

const lookUp = (text: string): string | undefined =>
  MINOR_BY_SPELLING.get(text) ?? BY_CODE_OR_SIGN.get(text.toUpperCase()) ?? currencyNames().get(foldWords(text));

/** The one currency that a text names by its code or by a sign of its own: "USD 1,000", "Minimum (€)". */
export function currencyIn(text: string): string | undefined {
  const marks = text.match(/\p{Lu}{0,2}\p{Sc}|(?<!\p{L})\p{Lu}{3}(?!\p{L})/gu) ?? [];
  const codes = marks.flatMap((mark) => BY_CODE_OR_SIGN.get(mark) ?? []);
  return onlyOne(codes.filter((code) => CURRENT_CURRENCIES.includes(code)));
}

/** The currency of a class in "GBP (H)" or "EUR-hedged". */
function beforeHedgeMark(text: string): string | undefined {
  const [, code = '', mark = ''] = /^([A-Z]{3})[ (-](.+)$/.exec(text) ?? [];
  return HEDGE_MARKS.has(foldWords(mark)) ? BY_CODE_OR_SIGN.get(code) : undefined;
}

export function currencyConverter(field: Field): CellConverter {
  const isOfClass = !NOT_OF_A_CLASS.test(field.label);
  return (cell) => {
    const text = cellText(cell);
    const code = lookUp(text) ?? agreeingParts(text, lookUp) ?? (isOfClass ? beforeHedgeMark(text) : undefined);
    if (!code) {
      const isShared = /^(?:\$|¥|kr\.?|dollars?)$/i.test(text);
      return invalid(
        cell,
        'invalid.list',
        isShared ? 'stands for several currencies. Give the ISO 4217 code.' : 'is not an ISO 4217 currency.',
      );
    }
    if (code in MINOR_UNITS && !field.minorUnits) {
      return invalid(
        cell,
        'invalid.list',
        'is a quotation in hundredths, which only a listing can have. Give the currency itself.',
      );
    }
    return tidied(cell, code, 'currency to code');
  };
}
