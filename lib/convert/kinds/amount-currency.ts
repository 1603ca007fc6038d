import { parseNumber } from '@/lib/read/parse/number';
import { CODES_THAT_ARE_WORDS } from '@/lib/read/parse/vocabulary/currencies';
import { cellText } from '@/lib/read/source';
import { fieldOf } from '@/lib/standards/fields';
import type { Field } from '@/lib/standards/types';
import { headerTexts } from '../decide/evidence';
import { IGNORE, ok } from '../outcome';
import { valueRulesOf } from '../plausible';
import type { CellConverter, ColumnProfile, Reading } from '../types';
import { currencyIn } from './currency';

// An amount that loses its currency reads as one in the share class's: "USD 1,000,000" on a yen class.

/** The field for the currency of a column's amounts and how to read it there, if the cells or the header name one. */
export function currencyBeside(
  { column, values }: ColumnProfile,
  amount: Field,
): { field: Field; reading: Reading } | undefined {
  const id = Object.entries(valueRulesOf(amount).unitFields ?? {}).find(([, ids]) => ids.includes(amount.id))?.[0];
  if (!id) return undefined;
  const ofHeader = headerTexts(column)
    .map(currencyIn)
    .find((code) => code && !CODES_THAT_ARE_WORDS.includes(code));
  if (!ofHeader && !values.some(({ cell }) => currencyIn(cellText(cell)))) return undefined;
  return { field: fieldOf(amount.standard, id), reading: { guessed: [], besideAmount: { ofHeader } } };
}

/** Reads an amount's cell for its currency. One that names none says nothing about it. */
export function amountCurrencyConverter({ ofHeader }: NonNullable<Reading['besideAmount']>): CellConverter {
  return (cell) => {
    const amount = parseNumber(cell);
    const code = amount?.unit === 'money' ? currencyIn(cellText(cell)) : amount && !amount.unit && ofHeader;
    return code ? ok(code, 'currency of the amount') : IGNORE;
  };
}
