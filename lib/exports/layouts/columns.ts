import type { LayoutColumn, LayoutDefinition, OwnSource } from '@/lib/contract/endpoints/layouts';
import { HubError } from '@/lib/contract/error';
import { convertEdit } from '@/lib/convert/edit';
import { countryFault } from '@/lib/convert/kinds/country';
import { isIsinField } from '@/lib/map/plan';
import { fieldOf, findField, qualify } from '@/lib/standards/fields';
import { BASE_STANDARD, TRAITS } from '@/lib/standards/registry';
import { STANDARDS } from '@/lib/standards/standards';
import { type Field, STANDARD_OF, type StandardId } from '@/lib/standards/types';
import type { Layout } from '@/lib/write/types';

export type ColumnSource = Field | OwnSource;

/** A column whose country or language no record can have would stay empty without a word. */
export function sourceOf({ header, data_type, field: name = '', from }: LayoutColumn): ColumnSource {
  if (!data_type) return from ?? 'nothing';
  const refusal = (cause: string): HubError => new HubError(422, `Column "${header}": ${cause}`);
  const field = findField(STANDARD_OF[data_type], name);
  if (!field) throw refusal(`there is no field "${name}" in ${TRAITS[data_type].dataName}.`);
  if (field.qualifiedBy === 'country' && !field.qualifier)
    throw refusal(`${field.label} needs a country, as in ${qualify(field, 'DE').key}.`);
  const fault = countryFault(field);
  if (fault) throw refusal(fault);
  const { language } = STANDARDS[field.standard].roles;
  if (language && field.qualifier) {
    const code = convertEdit(fieldOf(field.standard, language), field.qualifier);
    if (code.state === 'invalid' || !('value' in code))
      throw refusal(`"${field.qualifier}" is not the code of a language.`);
    return qualify(field, code.value);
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
