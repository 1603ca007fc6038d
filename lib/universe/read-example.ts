import { type LayoutColumn, type LayoutDefinition, MOST_LAYOUT_COLUMNS } from '@/lib/contract/endpoints/layouts';
import { LONGEST_UNIVERSE_TEXT } from '@/lib/contract/endpoints/universe';
import { createProfiler } from '@/lib/convert/profile';
import { type FileProfile, profileFile } from '@/lib/imports/run/file-profile';
import { preparePlan } from '@/lib/imports/run/prepare';
import { type ColumnPlan, DEFAULT_SETTINGS, isIsinField } from '@/lib/map/plan';
import { openHeaderRow } from '@/lib/read/open';
import { Refusal } from '@/lib/read/refusal';
import { fieldNamed } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import { DATA_TYPE_OF, type Field } from '@/lib/standards/types';
import { type DateFormat, holdsDates } from '@/lib/write/notation';
import { referenceColumn, senderColumn } from './own-headers';

/** Day and month in either order look alike, so a slash means the day first unless a sample rules that out. */
const DATE_SHAPES: [DateFormat, RegExp][] = [
  ['DD.MM.YYYY', /^\d\d?\.\d\d?\.\d{4}/],
  ['MM/DD/YYYY', /^\d\d?\/(1[3-9]|[23]\d)\/\d{4}/],
  ['DD/MM/YYYY', /^\d\d?\/\d\d?\/\d{4}/],
  ['DD-MM-YYYY', /^\d\d?-\d\d?-\d{4}/],
  ['YYYYMMDD', /^\d{8}$/],
];

/** 1,450 may be a thousands separator, but 0,125 cannot. */
const HAS_DECIMAL_COMMA = /^-?(0,\d+|\d+,(\d\d?|\d{4,}))\s?%?$/;

async function profileOf(bytes: Uint8Array): Promise<FileProfile> {
  try {
    return await profileFile(bytes);
  } catch (error) {
    if (!(error instanceof Refusal && error.kind === 'no_rows')) throw error;
    const source = await openHeaderRow(bytes);
    const profiles = source.tables.map((table) => createProfiler(table).finish());
    return { source, encoding: undefined, profiles, rows: 0, lastRows: new Map() };
  }
}

function contentOf({ mapping: { target, official } }: ColumnPlan): Omit<LayoutColumn, 'header'> {
  if (!target) return { from: 'nothing' };
  if (isIsinField(target)) return { from: 'isin' };
  if (!official && STANDARDS[target.standard].roles.names.includes(target.id)) return { from: 'name' };
  return { data_type: DATA_TYPE_OF[target.standard], field: fieldNamed(target).key };
}

/** Proposes a layout with an example's headers, the fields that the matcher finds for them, and its notation. */
export async function readExample(bytes: Uint8Array): Promise<LayoutDefinition> {
  const columns = (await preparePlan(await profileOf(bytes), DEFAULT_SETTINGS)).tables[0]?.columns ?? [];
  if (!columns.some(({ header }) => header)) throw new Refusal('no_rows', 'The file has no header row.');
  if (columns.length > MOST_LAYOUT_COLUMNS)
    throw new Refusal('over_limit', `A layout is limited to ${MOST_LAYOUT_COLUMNS} columns.`);

  const reference = referenceColumn(columns.filter((column) => contentOf(column).from !== 'isin'));
  const sender = senderColumn(columns.filter(({ mapping }) => !mapping.target));
  const holding = (test: (field: Field) => boolean): ColumnPlan[] =>
    columns.filter(({ mapping: { target } }) => target && test(fieldNamed(target)));
  const dates = holding(holdsDates).flatMap(({ samples }) => samples);
  const scales = holding(({ unit }) => unit === 'fraction').map(({ outlets }) => outlets[0]?.reading.scale);
  return {
    columns: columns.map((column) => ({
      header: (column.header || column.name).slice(0, LONGEST_UNIVERSE_TEXT),
      ...(column === reference ? { from: 'reference' } : column === sender ? { from: 'sender' } : contentOf(column)),
    })),
    rates: scales.includes('percent') ? 'percent' : scales.includes('bps') ? 'basis_points' : 'fraction',
    decimal_mark: columns.some(({ samples }) => samples.some((text) => HAS_DECIMAL_COMMA.test(text))) ? ',' : '.',
    date_format: DATE_SHAPES.find(([, shape]) => dates.some((text) => shape.test(text)))?.[0] ?? 'YYYY-MM-DD',
  };
}
