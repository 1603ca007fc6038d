import type { Values } from '@/lib/standards/conditions';
import { fieldOf } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field } from '@/lib/standards/types';
import { versionOf } from '@/lib/standards/versions';
import type { Layout } from '@/lib/write/types';
import type { ExportForm } from './types';

/** The fields that any row has an entry for, and whether one of those is more than a withheld value. */
export type UsedFields = Map<string, boolean>;

export function noteUsedFields(used: UsedFields, { standard }: ExportForm, values: Values): void {
  const ignore = STANDARDS[standard].exports?.marks?.ignore;
  for (const id in values) if (!used.get(id)) used.set(id, values[id] !== ignore);
}

/**
 * A template has every column of its version. Another file has the ISIN and then, by id, only the columns in use:
 * a recipient would erase its own values under an empty one. As a file to complete, it has the Essential ones too.
 */
function fieldsOf({ standard, version, scope }: ExportForm, used: UsedFields): Field[] {
  const { fields, roles, isTemplate } = STANDARDS[standard];
  if (isTemplate) return versionOf(standard, version).fields;
  const essential = fields.filter(({ rank }) => scope === 'all' && rank === 'essential').map(({ id }) => id);
  return [...new Set([roles.isin, ...[...essential, ...used.keys()].sort()])].map((id) => fieldOf(standard, id));
}

function fixedValues({ standard, version, producer }: ExportForm, now: Date): Values {
  const { roles, exports } = STANDARDS[standard];
  const { cell } = versionOf(standard, version);
  const fixed: Values = {};
  if (roles.generatedAt) fixed[roles.generatedAt] = now.toISOString().slice(0, 19).replace('T', ' ');
  if (roles.version && cell) fixed[roles.version.id] = cell;
  for (const part of ['name', 'lei', 'email'] as const) {
    const id = exports?.producer?.[part];
    if (id && producer) fixed[id] = producer[part] ?? '';
  }
  return fixed;
}

export function exportLayout(form: ExportForm, used: UsedFields, now: Date): Layout {
  const { name, roles, isTemplate, exports } = STANDARDS[form.standard];
  const fields = fieldsOf(form, used);
  const fixed = fixedValues(form, now);
  const hasNames = form.header_style ? form.header_style === 'two_row' : !isTemplate && form.format === 'xlsx';
  const codes = fields.map(({ code }) => code);
  // A column that is only there for a withheld value must not erase the other rows' values.
  const keepsUnknown = (id: string): boolean => form.unknown === 'ignore' || used.get(id) === false;
  return {
    title: `${name} ${versionOf(form.standard, form.version).name}`,
    columns: fields.map((field) => ({
      field,
      fixed: fixed[field.id],
      fallback: keepsUnknown(field.id) ? exports?.marks?.ignore : undefined,
    })),
    isinId: roles.isin,
    headerRows: hasNames ? [codes, fields.map(({ label }) => label)] : [codes],
  };
}
