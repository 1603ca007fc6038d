import { agreeingParts, foldWords } from '@/lib/read/parse/words';
import type { Cell } from '@/lib/read/source';
import type { Field } from '@/lib/standards/types';
import { BLANK, invalid, ok, shownText } from '../outcome';
import type { CellConverter, Converted } from '../types';
import { NO_SIGNS, YES_SIGNS } from '../vocabulary/answers';
import { listIndexOf, valueByKeyword } from './list-index';
import { riskClass } from './number';

const LONGEST_VALUE = 200;
const MOST_SHOWN = 8;
/** "Weekly (Friday)" and "Daily dealing" say no more about the frequency than their first word. */
const FREQUENCY_NOTE = / (?:dealing|valuation|distributions?|NAV|\((?:\p{L}+(?:day|tag|di|dì|dag)s?|Mo\w?-Fr\w?)\))$/iu;
const WHOLE_NUMBER = /^(\d+)(?:[.,]0+)?$/;

function notListed(cell: Cell, field: Field): Converted {
  const values = (field.codes ?? []).map(({ value }) => value);
  if (field.type === 'yes_no') return invalid(cell, 'invalid.list', `is neither ${values.join(' nor ')}.`);
  const more = values.length > MOST_SHOWN ? ` and ${values.length - MOST_SHOWN} more` : '';
  const shown = values.slice(0, MOST_SHOWN).join(values.some((value) => value.includes(',')) ? '; ' : ', ');
  return invalid(cell, 'invalid.list', `is not in the field's list: ${shown}${more}.`);
}

export function codeConverter(field: Field): CellConverter {
  const listed = new Set(field.codes?.map(({ value }) => value));
  const index = listIndexOf(field);
  const isFrequency = index.whole.has('weekly');
  const isRiskScale = field.label === 'SRRI';

  function lookUp(text: string): string | undefined {
    const digits = WHOLE_NUMBER.exec(text)?.[1];
    if (digits) return index.whole.get(String(Number(digits))) ?? index.whole.get(digits.padStart(2, '0'));
    // Folding would make 1 of "-1" and of "1%".
    if (!/\p{L}/u.test(text)) {
      const sign = text.replace('\uFE0F', '');
      return index.whole.get(YES_SIGNS.includes(sign) ? 'true' : NO_SIGNS.includes(sign) ? 'false' : '');
    }
    return index.whole.get(foldWords(text));
  }

  return (cell) => {
    const text = shownText(cell);
    if (listed.has(text)) return ok(text);
    if (text.length > LONGEST_VALUE) return notListed(cell, field);
    if (index.nothing.has(foldWords(text))) return BLANK;

    const value =
      lookUp(isFrequency ? text.replace(FREQUENCY_NOTE, '') : text) ??
      (isRiskScale ? lookUp(riskClass(text, listed.size) ?? '?') : undefined) ??
      (/\p{L}/u.test(text) ? (agreeingParts(text, lookUp) ?? valueByKeyword(index, foldWords(text))) : undefined);
    return value === undefined ? notListed(cell, field) : ok(value, 'list value');
  };
}
