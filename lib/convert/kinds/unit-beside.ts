import { parseNumber } from '@/lib/read/parse/number';
import { CODES_THAT_ARE_WORDS } from '@/lib/read/parse/vocabulary/currencies';
import { fieldOf } from '@/lib/standards/fields';
import type { Field } from '@/lib/standards/types';
import { headerTexts } from '../decide/evidence';
import { IGNORE, ok, shownText } from '../outcome';
import { valueRulesOf } from '../plausible';
import type { CellConverter, ColumnProfile, Reading } from '../types';
import { currencyIn } from './currency';
import { zoneInHeader, zoneOfTime } from './time';

// An amount's currency and a time's zone have fields of their own. Without them, "USD 1,000,000" on a yen class would
// read as yen, and "14:00 CET" as the recipient's two o'clock.

/** The field for the unit of a column's amounts or times, how to read it there, and the units that the column names. */
export interface UnitBeside {
  field: Field;
  reading: Reading;
  units: string[];
}

const currencyInHeader = (text: string): string | undefined =>
  [currencyIn(text)].find((code) => code && !CODES_THAT_ARE_WORDS.includes(code));

/** Reads a cell for its unit. What the cell or its format names comes before the header. */
export function unitConverter(field: Field, { ofHeader }: NonNullable<Reading['besideAmount']>): CellConverter {
  return (cell) => {
    if (field.type === 'timezone') {
      const zone = zoneOfTime(cell, ofHeader);
      return zone ? ok(zone, 'zone of the time') : IGNORE;
    }
    const amount = parseNumber(cell);
    const code = amount?.unit === 'money' ? currencyIn(shownText(cell)) : amount && !amount.unit && ofHeader;
    return code ? ok(code, 'currency of the amount') : IGNORE;
  };
}

export function unitBeside({ column, values }: ColumnProfile, measured: Field): UnitBeside | undefined {
  const id = Object.entries(valueRulesOf(measured).unitFields ?? {}).find(([, ids]) => ids.includes(measured.id))?.[0];
  if (!id) return undefined;
  const field = fieldOf(measured.standard, id);
  const ofHeader = headerTexts(column)
    .map(field.type === 'timezone' ? zoneInHeader : currencyInHeader)
    .find(Boolean);
  const convert = unitConverter(field, { ofHeader });
  const named = values.map(({ cell }) => convert(cell)).flatMap((unit) => (unit.state === 'ok' ? unit.value : []));
  const units = [...new Set(named)].sort();
  return units.length > 0 ? { field, reading: { guessed: [], besideAmount: { ofHeader } }, units } : undefined;
}
