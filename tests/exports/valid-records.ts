import Decimal from 'decimal.js';
import fc from 'fast-check';
import { rateRangeOf } from '@/lib/convert/plausible';
import { placeholderKind } from '@/lib/read/parse/placeholder';
import { emptyRecord, type FundRecord } from '@/lib/record/types';
import { qualify } from '@/lib/standards/fields';
import { isIsin, isLei } from '@/lib/standards/identifiers';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field, FieldType, StandardId } from '@/lib/standards/types';

type Value = fc.Arbitrary<string>;

const oneOf = (words: string): Value => fc.constantFrom(...words.split(' '));

const withCheckDigits = (stem: RegExp, width: number, isValid: (text: string) => boolean): Value =>
  fc.stringMatching(stem).map((start) => {
    const endings = Array.from({ length: 10 ** width }, (_, n) => String(n).padStart(width, '0'));
    return start + endings.findLast((ending) => isValid(start + ending));
  });

const isin = withCheckDigits(/^(LU|IE|DE)[0-9A-Z]{3}[0-9]{6}$/, 1, isIsin);

/** Everything that a delimited file, XML or a spreadsheet could take for something else. */
const AWKWARD = [...',;|"\'<>&\\=+-@%é€日😀', '""', 'x y', 'x\ny', 'x\ty', '_x0041_', '&amp;', ']]>'];
const text = fc.oneof(
  oneOf("00123 1E5 -5 0.10 1,5 12% =1+1 '=A1 ''+1 't @x TRUE 2026-01-02 01/02/2026 __proto__"),
  fc
    .tuple(fc.array(fc.constantFrom(...AWKWARD)), fc.array(fc.constantFrom(...AWKWARD)))
    .map((ends) => ends.map((end) => end.join('')).join('Fund')),
);

const moment = (from: number, to: number): Value =>
  fc
    .date({ min: new Date('1901-01-01'), max: new Date('2099-12-31'), noInvalidDate: true })
    .map((date) => date.toISOString().replace('T', ' ').slice(from, to));

function number(field: Field): Value {
  const isRate = field.unit === 'fraction' || field.unit === 'per_quotation';
  const [low, high] = isRate ? rateRangeOf(field).limits : [0, 1_000_000];
  const [lowest, highest] = [Math.max(field.min ?? -1, low), Math.min(field.max ?? 1_000_000, high)];
  if (field.type === 'integer') return fc.integer({ min: lowest, max: highest }).map(String);
  return fc
    .tuple(
      fc.double({ min: 0, max: 1, noNaN: true }),
      fc.integer({ min: 0, max: 10 ** 9 }),
      fc.integer({ min: 0, max: 18 }),
    )
    .map(([small, even, places]) =>
      new Decimal(even / 10 ** 9 + small / 10 ** 9)
        .times(highest - lowest)
        .plus(lowest)
        .toDecimalPlaces(places)
        .clamp(lowest, highest)
        .toFixed(),
    );
}

const code = ({ codes = [] }: Field): Value => fc.constantFrom(...codes.map(({ value }) => value));

const VALUES: Record<FieldType, (field: Field) => Value> = {
  text: ({ pattern, maxLength = Infinity, separator }) => {
    if (pattern) return fc.stringMatching(new RegExp(pattern)).filter((value) => !placeholderKind(value));
    return text.filter((value) => value.length <= maxLength && !(separator && value.includes(separator)));
  },
  code,
  yes_no: code,
  integer: number,
  decimal: number,
  decimal_or_code: (field) => fc.oneof(code(field), number(field)),
  code_or_date: (field) => fc.oneof(code(field), moment(0, 10)),
  date: () => moment(0, 10),
  datetime: () => moment(0, 16),
  month_day: () => moment(5, 10),
  year: () => moment(0, 4),
  time: () => moment(11, 16),
  timezone: () => oneOf('Europe/Paris America/New_York'),
  isin: () => isin,
  lei: () => withCheckDigits(/^9999[0-9A-Z]{14}$/, 2, (lei) => isLei(lei) && !lei.endsWith('99')),
  bic: () => oneOf('TERNLULL TERNDEFFXXX'),
  currency: () => oneOf('EUR USD CHF NOK'),
  country: () => oneOf('LU NA NO GB'),
  country3: () => oneOf('LUX NAM GBR'),
  language: () => oneOf('en de no'),
  language3: () => oneOf('eng deu fra'),
  url: ({ separator }) =>
    oneOf(`https://tern.example/kid?isin=1&lang=de https://tern.example/a,b${separator ? '' : ';c'}`),
  email: () => oneOf("data@tern.example o'neill+emt@tern.example"),
};

/** CUSIP, WKN and SEDOL are text with a form of its own. */
const NATIONAL_NUMBERS: Record<string, Value> = {
  OFST020005: oneOf('000000018 00000E109'),
  OFST020015: oneOf('012345 1234E5'),
  OFST020040: oneOf('0000011'),
};

function cell(field: Field): Value {
  const one = NATIONAL_NUMBERS[field.id] ?? VALUES[field.type](field);
  return field.separator
    ? fc.uniqueArray(one, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(field.separator))
    : one;
}

/** The fields that a record may fill: in an EPT the narratives of its languages, in openfunds some variants. */
function fillable(standard: StandardId, languages: string[]): Field[] {
  const { fields, roles } = STANDARDS[standard];
  const byProduct = [roles.isin, roles.generatedAt, roles.identifierType, roles.language];
  return fields
    .filter(({ id }) => !byProduct.includes(id))
    .flatMap((field) => {
      if (field.qualifiedBy === 'country') return ['DE', 'NO'].map((country) => qualify(field, country));
      if (!field.qualifiedBy) return field;
      return standard === 'ept' ? languages.map((language) => qualify(field, language)) : [field, qualify(field, 'de')];
    });
}

/** No facts of a share class: the country columns of openfunds' narrow layout, and its marks for other columns. */
const LAYOUT_IDS = /^OFST(6000(00|01|10)|99999[09])/;

function valuesIn(standard: StandardId, languages: string[]): fc.Arbitrary<Record<string, string>> {
  const { language } = STANDARDS[standard].roles;
  const cells = fillable(standard, languages).filter(({ id }) => !LAYOUT_IDS.test(id));
  const declared = Object.fromEntries(languages.map((tag) => [`${language}(${tag})`, tag]));
  return fc
    .record(Object.fromEntries(cells.map((field) => [field.id, cell(field)])), { requiredKeys: [] })
    .map((values) => ({ ...(values as Record<string, string>), ...declared }));
}

/** A few records with distinct ISINs, each with any of its standard's fields, and any valid value in each. */
export function validRecords(standard: StandardId): fc.Arbitrary<FundRecord[]> {
  const languageSets = standard === 'ept' ? [['eng'], ['deu', 'fra']] : [[]];
  const values = fc.oneof(...languageSets.map((languages) => valuesIn(standard, languages)));
  const record = fc.tuple(isin, values).map(([id, filled]) => ({ ...emptyRecord(standard, id), values: filled }));
  return fc.uniqueArray(record, { minLength: 1, maxLength: 3, selector: ({ isin: id }) => id });
}
