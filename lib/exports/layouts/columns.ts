import type { LayoutColumn, LayoutDefinition, OwnSource } from '@/lib/contract/endpoints/layouts';
import { HubError } from '@/lib/contract/error';
import { isIsinField } from '@/lib/map/plan';
import { findField, qualify } from '@/lib/standards/fields';
import { BASE_STANDARD, TRAITS } from '@/lib/standards/registry';
import { type Field, STANDARD_OF, type StandardId } from '@/lib/standards/types';
import type { Layout } from '@/lib/write/types';

export type ColumnSource = Field | OwnSource;

export function sourceOf({ header, data_type, field: name = '', from }: LayoutColumn): ColumnSource {
  if (!data_type) return from ?? 'nothing';
  const field = findField(STANDARD_OF[data_type], name);
  if (!field)
    throw new HubError(422, `Column "${header}": there is no field "${name}" in ${TRAITS[data_type].dataName}.`);
  if (field.qualifiedBy === 'country' && !field.qualifier) {
    throw new HubError(422, `Column "${header}": ${field.label} needs a country, as in ${qualify(field, 'DE').key}.`);
  }
  // The ISIN is known even where that standard has no record.
  return isIsinField(field) ? 'isin' : field;
}

/** The standards whose records a layout reads. */
export const standardsOf = ({ columns }: LayoutDefinition): StandardId[] => [
  ...new Set(columns.map(sourceOf).flatMap((source) => (typeof source === 'string' ? [] : source.standard))),
];

/** Under this key a row names its ISIN for messages. Its cells are under their column's index. */
export const ROW_ISIN = 'isin';

/** Stands in for a field where a column has none. */
export function ownField(id: string, label: string): Field {
  const type = id === 'closed_from' ? 'date' : 'text';
  return { standard: BASE_STANDARD.id, id, baseId: id, code: id, key: id, section: '', label, type };
}

function writtenAs(column: LayoutColumn, id: string): Field {
  const [source, label] = [sourceOf(column), column.header];
  return { ...(typeof source === 'string' ? ownField(source, label) : source), id, label };
}

/** A layout as the writers take it. */
export function fileLayoutOf({ columns, decimal_mark, date_format }: LayoutDefinition): Layout {
  return {
    title: 'Funds',
    columns: columns.map((column, index) => ({ field: writtenAs(column, String(index)) })),
    isinId: ROW_ISIN,
    headerRows: [columns.map(({ header }) => header)],
    notation: { decimalMark: decimal_mark, dateFormat: date_format },
  };
}
