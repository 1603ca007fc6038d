import { needsRiskSystem } from '@/lib/check/offers';
import type { Gap } from '@/lib/contract/endpoints/gaps';
import { HubError } from '@/lib/contract/error';
import type { FieldInfo, FieldRef } from '@/lib/contract/schemas/fields';
import { isFilledByProduct } from '@/lib/record/edit';
import { fieldNamed, findField, findFieldAnywhere } from '@/lib/standards/fields';
import { BASE_STANDARD } from '@/lib/standards/registry';
import { PLAIN_NAMES, STANDARDS } from '@/lib/standards/standards';
import {
  DATA_TYPE_OF,
  type DataType,
  type Field,
  type FieldName,
  STANDARD_IDS,
  STANDARD_OF,
} from '@/lib/standards/types';

export function fieldRefOf(name: FieldName): FieldRef {
  const { standard, key, code, label } = fieldNamed(name);
  return { data_type: DATA_TYPE_OF[standard], key, code, label };
}

export function fieldInfoOf(name: FieldName): FieldInfo {
  const field = fieldNamed(name);
  const { type, unit, codes, min, max, separator } = field;
  return {
    ...fieldRefOf(field),
    section: STANDARDS[field.standard].sections.find(({ id }) => id === field.section)?.title ?? field.section,
    type,
    unit,
    codes,
    min,
    max,
    max_length: field.maxLength,
    separator,
    qualified_by: field.qualifier ? undefined : field.qualifiedBy,
    editable: !isFilledByProduct(field),
  };
}

export function allFields(): FieldInfo[] {
  const plain = PLAIN_NAMES.flatMap((key) => findField(BASE_STANDARD.id, key) ?? []);
  const fields = new Set([...plain, ...STANDARD_IDS.flatMap((id) => STANDARDS[id].fields)]);
  return [...fields].map(fieldInfoOf);
}

/** The field that a caller named by key or code: in the data type given if it has one, else in another. */
export function requestedField(dataType: DataType, name: string): Field {
  const field = findFieldAnywhere(STANDARD_OF[dataType], name);
  if (!field) throw new HubError(422, `There is no field "${name}". Use a field's key or its official code.`);
  return field;
}

export const gapOf = (field: FieldName, isins: number): Gap => ({
  field: fieldInfoOf(field),
  isins,
  risk_system: needsRiskSystem(field),
});
