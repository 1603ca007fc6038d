import type { Field, FieldType } from '@/lib/standards/types';
import { invalid } from '../outcome';
import { valueRulesOf } from '../plausible';
import type { CellConverter, Reading } from '../types';
import { codeConverter } from './code';
import { countryConverter } from './country';
import { currencyConverter } from './currency';
import { convertYear, dateConverter } from './date';
import { convertBic, convertIsin, convertLei, NATIONAL_NUMBERS } from './identifier';
import { languageConverter } from './language';
import { numberConverter } from './number';
import { rateConverter } from './rate';
import { convertEmail, convertUrl, textConverter } from './text';
import { convertTime, convertTimeZone } from './time';

type Maker = (field: Field, reading: Reading) => CellConverter;

export const isRate = (field: Field): boolean => field.unit === 'fraction' || field.unit === 'per_quotation';

function codeOr(make: Maker, what: string): Maker {
  return (field, reading) => {
    const [asCode, otherwise] = [codeConverter(field), make(field, reading)];
    const list = field.codes?.map(({ value }) => value).join(', ');
    return (cell) => {
      const code = asCode(cell);
      const result = code.state === 'invalid' ? otherwise(cell) : code;
      return result.state === 'invalid'
        ? invalid(cell, 'invalid.type', `is neither ${what} nor one of ${list}.`)
        : result;
    };
  };
}

/** For each type, the converter of one trimmed value that is not blank. */
export const BY_TYPE: Record<FieldType, Maker> = {
  text: (field) => {
    const kind = valueRulesOf(field).nationalNumbers?.[field.baseId];
    return kind ? NATIONAL_NUMBERS[kind] : textConverter(field);
  },
  code: codeConverter,
  yes_no: codeConverter,
  integer: numberConverter,
  decimal: (field, reading) => (isRate(field) ? rateConverter : numberConverter)(field, reading),
  decimal_or_code: codeOr(numberConverter, 'a number of years'),
  code_or_date: codeOr(dateConverter, 'a date'),
  date: dateConverter,
  datetime: dateConverter,
  month_day: dateConverter,
  year: () => convertYear,
  time: () => convertTime,
  timezone: () => convertTimeZone,
  isin: () => convertIsin,
  lei: () => convertLei,
  bic: () => convertBic,
  currency: currencyConverter,
  country: countryConverter,
  country3: countryConverter,
  language: languageConverter,
  language3: languageConverter,
  url: () => convertUrl,
  email: () => convertEmail,
};
