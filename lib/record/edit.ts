import { convertEdit } from '@/lib/convert/edit';
import { countryFault } from '@/lib/convert/kinds/country';
import type { Converted } from '@/lib/convert/types';
import { qualify } from '@/lib/standards/fields';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field } from '@/lib/standards/types';
import { lastSourceValue } from './apply-row';
import { type Contribution, emptyContribution } from './contribution';
import { isUnnamed, partOf } from './scopes';
import type { CopyOrigin, ShareClass } from './types';

/** A typed value that cannot be taken. The message is for the user. */
export class BadEdit extends Error {}

/** A value that a user typed, converted and checked like a cell. */
export interface FieldEdit {
  field: Field;
  text: string;
  converted: Converted;
  /** The key of the period or listing. Without it, the one that is exported. */
  scope?: string;
  effectiveFrom?: string;
  copiedFrom?: CopyOrigin;
}

/** Puts a converted cell into a contribution. A blank is left to the caller, as it may or may not clear. */
export function putCell(contribution: Contribution, id: string, text: string, converted: Converted): void {
  if (converted.state === 'ok') {
    contribution.values[id] = converted.value;
    if (converted.value !== text) contribution.sources[id] = { text, done: converted.done };
  } else if (converted.state === 'held') {
    const { state, rule, message, value, done } = converted;
    contribution.flagged[id] = { state, rule, message, text, value };
    contribution.sources[id] = { text, done };
  } else if (converted.state === 'invalid') {
    contribution.flagged[id] = { ...converted, text };
  }
}

export function putBlank(contribution: Contribution, id: string, { notApplicable }: { notApplicable?: true }): void {
  contribution.cleared.push(id);
  if (notApplicable) contribution.sources[id] = { notApplicable };
}

/** Whether the product fills this field itself, so that nobody can edit it. */
export function isFilledByProduct({ standard, id }: Field): boolean {
  const { isin, generatedAt, identifierType } = STANDARDS[standard].roles;
  return id === isin || id === generatedAt || id === identifierType;
}

export function readEdit(field: Field, text: string, confirmed = false): FieldEdit {
  if (isFilledByProduct(field)) throw new BadEdit(`${field.label} is filled in by Data Hub and cannot be edited.`);
  if (field.qualifiedBy === 'country' && !field.qualifier) {
    throw new BadEdit(`${field.label} needs a country, as in ${qualify(field, 'DE').code}.`);
  }
  const converted = convertEdit(field, text, confirmed);
  if (converted.state === 'invalid') throw new BadEdit(`${field.label}: ${converted.message}`);
  const fault = converted.state === 'blank' ? undefined : countryFault(field);
  if (fault) throw new BadEdit(fault);
  // An EPT's language is kept under its own name, so setting one adds that language's row.
  const isLanguage = field.baseId === STANDARDS[field.standard].roles.language && converted.state === 'ok';
  return { field: isLanguage ? qualify(field, converted.value) : field, text, converted };
}

/**
 * The contributions that these edits make to a share class as it is now: one for each standard.
 * The edits of one standard must be for one period or listing, and from one date.
 */
export function editContributions({ isin, records }: ShareClass, edits: FieldEdit[], note?: string): Contribution[] {
  const byStandard = new Map<string, Contribution>();
  for (const { field, text, converted, scope, effectiveFrom, copiedFrom } of edits) {
    const edit = byStandard.get(field.standard) ?? { ...emptyContribution('edit', field.standard, isin), note };
    byStandard.set(field.standard, edit);
    if (converted.state === 'blank') putBlank(edit, field.id, converted);
    else putCell(edit, field.id, text, converted);
    const record = records[field.standard];
    const part = record && partOf(record, field.id, scope);
    const overrode = part ? (record.stated?.[field.id] ?? lastSourceValue(part, field.id)) : '';
    edit.sources[field.id] = { ...edit.sources[field.id], overrode, copiedFrom };
    edit.effectiveFrom ??= effectiveFrom;
    // An unnamed listing's key changes with its source, so an edit of the exported one goes without.
    const key = part === record ? undefined : (scope ?? record?.scope);
    if (key !== undefined && !(isUnnamed(key) && key === record?.scope)) edit.scope = key;
  }
  return [...byStandard.values()];
}
