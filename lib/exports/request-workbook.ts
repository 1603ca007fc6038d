import { needsRiskSystem } from '@/lib/check/offers';
import { REQUEST_GUIDE, REQUEST_MARKER } from '@/lib/read/request-sheet';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field, FieldType, StandardId } from '@/lib/standards/types';
import { type WorkbookCell, writeWorkbook } from '@/lib/write/workbook';
import type { WantedValues } from './wanted-values';

type WantedRow = WantedValues & { language?: string };

const HINTS: Partial<Record<FieldType, string>> = {
  date: 'A date as YYYY-MM-DD',
  datetime: 'A date and time as YYYY-MM-DD hh:mm',
  month_day: 'Month and day as MM-DD',
  integer: 'A whole number',
  decimal: 'A number',
  decimal_or_code: 'A number of years, or one of the values',
  code_or_date: 'A date as YYYY-MM-DD, or one of the values',
  currency: 'A currency code, such as EUR',
  country: 'A two-letter country code, such as LU',
  country3: 'A three-letter country code, such as LUX',
  language: 'A two-letter language code, such as en',
  language3: 'A three-letter language code, such as eng',
  lei: 'A LEI of 20 characters',
  url: 'A web address',
  email: 'An email address',
};

const allowedValues = ({ codes = [] }: Field): string =>
  codes.map(({ value, label }) => (label ? `${value} (${label})` : value)).join(', ');

function hintFor(field: Field): string {
  const { type, unit, min, max, maxLength, codes } = field;
  const form =
    unit === 'fraction' ? 'A percentage, such as 1.5%' : (HINTS[type] ?? (codes ? 'One of the values' : 'Text'));
  return [
    form + (unit === 'years' && !codes ? ' of years' : ''),
    min !== undefined && max !== undefined && `From ${min} to ${max}`,
    maxLength !== undefined && `At most ${maxLength} characters`,
    needsRiskSystem(field) && 'From your risk system',
  ]
    .filter(Boolean)
    .join('. ');
}

/** An EPT has the same header in every language, so narratives and links are asked for in a row for each. */
function byLanguage(standard: StandardId, wanted: WantedValues): WantedRow[] {
  if (!STANDARDS[standard].roles.language) return [wanted];
  const fields = wanted.fieldIds.map((id) => fieldOf(standard, id));
  const languages = [...new Set(fields.flatMap(({ qualifier }) => qualifier ?? []))];
  if (languages.length === 0) return [wanted];
  return languages.map((language, index) => {
    const own = fields.filter(({ qualifier }) => (qualifier ? qualifier === language : index === 0));
    const onlyIf = Object.fromEntries(own.map(({ id, baseId }) => [baseId, wanted.onlyIf?.[id]]));
    return { ...wanted, language, fieldIds: own.map(({ baseId }) => baseId), onlyIf };
  });
}

const MOST_CONDITIONS = 2;

/** When the column's blue cells need an answer. */
function conditionOf({ id }: Field, rows: WantedRow[]): string | undefined {
  const conditions = [...new Set(rows.flatMap(({ onlyIf }) => onlyIf?.[id] ?? []))];
  if (conditions.length === 0) return undefined;
  const more = conditions.length > MOST_CONDITIONS ? ', or the like' : '';
  return `Only if ${conditions.slice(0, MOST_CONDITIONS).join(', or if ')}${more}`;
}

function cellFor({ id, unit }: Field, row: WantedRow, languageId?: string): WorkbookCell {
  return {
    text: (id === languageId && row.language) || (row.given?.[id] ?? ''),
    tone: row.onlyIf?.[id] ? 'info' : row.fieldIds.includes(id) ? 'warning' : undefined,
    isPercent: unit === 'fraction' && !row.amountIds?.includes(id),
  };
}

/** A workbook that asks for these values. Its marker column carries the names, which are there only to be read. */
export function requestSheet(standard: StandardId, gaps: WantedValues[]): Promise<Uint8Array> {
  const wanted = gaps.flatMap((ofIsin) => byLanguage(standard, ofIsin));
  const languageId = wanted.some(({ language }) => language) ? STANDARDS[standard].roles.language : undefined;
  const isin = fieldOf(standard, STANDARDS[standard].roles.isin);
  const ids = wanted
    .flatMap(({ fieldIds, given = {} }) => [...fieldIds, ...Object.keys(given)])
    .concat(languageId ?? []);
  const fields = [...new Set(ids)].sort().map((id) => fieldOf(standard, id));
  const rows = wanted.map((row): WorkbookCell[] => [
    { text: row.isin },
    { text: row.name ?? '' },
    ...fields.map((field) => cellFor(field, row, languageId)),
  ]);
  const lists = fields.flatMap(({ codes }, index) => (codes ? [[index + 2, codes.map(({ value }) => value)]] : []));
  const hints = fields.map((field) =>
    [
      conditionOf(field, wanted),
      hintFor(field),
      wanted.some(({ amountIds }) => amountIds?.includes(field.id)) &&
        'For a structured security quoted in units, an amount',
    ]
      .filter(Boolean)
      .join('. '),
  );
  const guide = fields.map((field, at) =>
    [field.label, hints[at] ?? '', allowedValues(field)].map((text) => ({ text })),
  );
  return writeWorkbook([
    {
      name: 'Request',
      headerRows: [
        [isin.code, REQUEST_MARKER, ...fields.map(({ code }) => code)],
        ['ISIN', 'Fill in the yellow cells, and blue ones if their hint applies', ...fields.map(({ label }) => label)],
        ['', 'A cell left empty changes nothing', ...hints],
      ],
      rows,
      lists: Object.fromEntries(lists),
    },
    { name: REQUEST_GUIDE, headerRows: [['Field', 'Hint', 'Allowed values']], rows: guide },
  ]);
}
