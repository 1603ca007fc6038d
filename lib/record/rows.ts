import type { Values } from '@/lib/standards/conditions';
import { fieldOf } from '@/lib/standards/fields';
import { SWITCHES } from '@/lib/standards/sections';
import { perStandard, STANDARDS } from '@/lib/standards/standards';
import { byId, type Cells, type FundRecord } from './types';

/** One row of a standard's file, by the ids of its columns. */
export interface RecordRow extends Cells {
  /** In an EPT, the language that qualifies this row's narratives in the record. */
  language?: string;
  /** Empty cells that are not unknown: someone cleared them, or said that they do not apply. */
  blanks?: FundRecord['blanks'];
}

const ISIN_IDENTIFIER_TYPE = '1';

/** The languages in which an EPT record has rows. */
export function languagesOf({ standard, values }: Pick<FundRecord, 'standard' | 'values'>): string[] {
  const { language } = STANDARDS[standard].roles;
  if (!language) return [];
  return Object.keys(values)
    .filter((id) => id.startsWith(`${language}(`))
    .map((id) => id.slice(language.length + 1, -1))
    .sort();
}

/** Several times quicker than a spread, on which V8 takes its slow path for objects of this size. */
function copyOf(values: Values): Values {
  const copy: Values = byId();
  for (const id of Object.keys(values)) copy[id] = values[id] as string;
  return copy;
}

function inLanguage(record: FundRecord, language: string | undefined): RecordRow {
  const row: RecordRow = { values: byId(), flagged: byId(), language };
  for (const wanted of new Set([undefined, language])) {
    for (const id of [...Object.keys(record.values), ...Object.keys(record.flagged)]) {
      const { baseId, qualifier } = fieldOf(record.standard, id);
      if (qualifier !== wanted) continue;
      const [value, flag] = [record.values[id], record.flagged[id]];
      if (qualifier && baseId in row.values) delete row.values[baseId];
      if (qualifier && baseId in row.flagged) delete row.flagged[baseId];
      if (flag) row.flagged[baseId] = flag;
      else if (value !== undefined) row.values[baseId] = value;
    }
  }
  return row;
}

function complete({ standard, isin }: FundRecord, row: RecordRow, closed: boolean): RecordRow {
  const { roles } = STANDARDS[standard];
  const { values, flagged } = row;
  values[roles.isin] = isin;
  if (roles.identifierType) values[roles.identifierType] = ISIN_IDENTIFIER_TYPE;
  if (roles.version && !roles.version.keep.includes(values[roles.version.id] ?? '')) {
    values[roles.version.id] = roles.version.value;
  }
  for (const { id, sections, fieldIds } of SWITCHES[standard]) {
    if (closed && !sections.includes(roles.periodSection ?? '')) {
      for (const dropped of [id, ...fieldIds]) {
        delete values[dropped];
        delete flagged[dropped];
      }
    }
    if (id in values || id in flagged) continue;
    values[id] = fieldIds.some((fieldId) => fieldId in values || fieldId in flagged) ? 'Y' : 'N';
  }
  return row;
}

/**
 * The rows that a record makes in its standard's file, as checks and exports see them: one, or in an EPT one for each
 * language. The ISIN, version, identifier type and missing section switches are filled in; the generation time is the
 * writer's. A closed share class has no EPT row, and of its EMT's switched sections only the ex-post costs.
 */
export function rowsOf(record: FundRecord, closed = false): RecordRow[] {
  return intoRows({ ...record, values: copyOf(record.values), flagged: { ...record.flagged } }, closed);
}

const FILLED_IN = perStandard(({ roles }) =>
  [roles.isin, roles.identifierType, roles.version?.id, ...roles.switches].filter((id) => id !== undefined),
);

/** Most records can lend their own cells to their one row, which saves a copy. While `read` runs, the record has the filled-in cells too. */
export function readingRows<T>(record: FundRecord, read: (rows: RecordRow[]) => T): T {
  const { standard, values } = record;
  const own = FILLED_IN[standard].map((id) => [id, values[id]] as const);
  try {
    return read(intoRows(record, false));
  } finally {
    for (const [id, value] of own.reverse()) {
      if (value === undefined) delete values[id];
      else values[id] = value;
    }
  }
}

/** The same without a copy, for a record that is not needed afterwards. */
export function intoRows(record: FundRecord, closed: boolean): RecordRow[] {
  const { standard, values, flagged, blanks } = record;
  if (!STANDARDS[standard].roles.language) return [complete(record, { values, flagged, blanks }, closed)];
  if (closed) return [];
  const languages = languagesOf(record);
  const rows = languages.length > 0 ? languages : [undefined];
  return rows.map((language) => complete(record, inLanguage(record, language), false));
}

/** The id under which the record keeps a cell of this row. */
export function idInRecord({ standard }: FundRecord, { language }: RecordRow, id: string): string {
  return language && fieldOf(standard, id).qualifiedBy ? `${id}(${language})` : id;
}
