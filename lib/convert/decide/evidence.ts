import { parseNumber, type WrittenNumber } from '@/lib/read/parse/number';
import { CURRENT_CURRENCIES } from '@/lib/read/parse/vocabulary/currencies';
import { foldWords, indexPhrases, pairsOf, phrasesIn } from '@/lib/read/parse/words';
import type { Cell, SourceColumn } from '@/lib/read/source';
import { oncePer } from '../once';
import type { ColumnProfile, HeaderUnit, Scale } from '../types';
import { HEADER_MONEY_WORDS, HEADER_SCALE_WORDS, HEADER_UNIT_WORDS } from '../vocabulary/units';

const SCALE_WORDS = indexPhrases(pairsOf(HEADER_SCALE_WORDS));
const UNIT_WORDS = indexPhrases(pairsOf(HEADER_UNIT_WORDS));
const MONEY_WORDS = indexPhrases(pairsOf({ money: HEADER_MONEY_WORDS }));
/** A lone m or k is a size only beside a currency: "EUR m" is, "Class M" is not. */
const SIZE_LETTER = /(?<=\p{Sc}|EUR|USD|GBP|CHF|\bin) ?(mm|[mk])\b/giu;

export interface NumberCell extends WrittenNumber {
  cell: Cell;
  count: number;
}

export const numbersIn = oncePer(({ values }: ColumnProfile): NumberCell[] =>
  values.flatMap(({ cell, count }) => {
    const written = parseNumber(cell);
    return written ? { ...written, cell, count } : [];
  }),
);

/** The header's texts, nearest to the values first. */
export const headerTexts = ({ header, headerRows }: SourceColumn): string[] => [
  ...new Set([...headerRows.toReversed(), header]),
];

export const onlyOne = <T>(items: Iterable<T>): T | undefined => {
  const distinct = new Set(items);
  return distinct.size === 1 ? [...distinct][0] : undefined;
};

/** What the nearest header row that says anything says. */
function statedIn<T>(column: SourceColumn, words: Map<string, T>): T | undefined {
  for (const text of headerTexts(column)) {
    const spaced = text
      .replace(/(\p{Ll})(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1$3 $2$4')
      .replace(/[%％]/g, ' percent ')
      .replace(/‰/g, ' permille ')
      .replace(SIZE_LETTER, (_, letter) => (letter.toLowerCase() === 'k' ? ' thousands' : ' millions'));
    const { meanings } = phrasesIn(foldWords(spaced), words);
    if (meanings.size > 0) return onlyOne(meanings);
  }
  return undefined;
}

export const headerScale = oncePer((column: SourceColumn): Scale | undefined => statedIn(column, SCALE_WORDS));

/** Whether the header has a currency, or a word for an amount. */
export const namesMoney = (column: SourceColumn): boolean =>
  statedIn(column, MONEY_WORDS) !== undefined ||
  headerTexts(column).some((text) =>
    (text.match(/\p{Sc}|(?<!\p{L})\p{Lu}{3}(?!\p{L})/gu) ?? []).some(
      (sign) => sign.length < 3 || CURRENT_CURRENCIES.includes(sign),
    ),
  );

export const saysYears = (column: SourceColumn): boolean => statedIn(column, UNIT_WORDS) === 'years';

export const headerUnit = oncePer((column: SourceColumn): HeaderUnit | undefined => {
  const unit = statedIn(column, UNIT_WORDS);
  return unit === 'years' ? undefined : unit;
});
