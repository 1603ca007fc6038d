import type { FirmDefault } from '@/lib/check/offers';
import { offersFor } from '@/lib/check/offers';
import { contentOf, editSource } from '@/lib/record/contribution';
import { editContributions, type FieldEdit, readEdit } from '@/lib/record/edit';
import { contribute } from '@/lib/record/fold';
import { rowsOf } from '@/lib/record/rows';
import type { ShareClass } from '@/lib/record/types';
import { todayUtc } from '@/lib/standards/calendar';
import { fieldNamed, fieldOf } from '@/lib/standards/fields';
import { SWITCHES } from '@/lib/standards/sections';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field, FieldName, StandardId } from '@/lib/standards/types';

export interface StartChoices {
  standard: StandardId;
  /** The ids of the switches to turn on. */
  sections: string[];
  /** The ids of the offers taken; without it, the defaults and the exact facts. */
  offers?: string[];
  typed: FieldEdit[];
  defaults: FirmDefault[];
}

export interface StartOffer {
  id: string;
  field: Field;
  value: string;
  from?: FieldName;
  relation: 'same' | 'related' | 'default';
  taken: boolean;
}

/** Whether none of the record's rows has anything in this field, in whatever language. */
export function lacks({ records }: ShareClass, { standard, id, baseId, qualifiedBy }: Field): boolean {
  const record = records[standard];
  if (!record || contentOf(record, id) !== '') return !record;
  return (
    !STANDARDS[standard].roles.language ||
    !qualifiedBy ||
    id !== baseId ||
    rowsOf(record).every((row) => contentOf(row, id) === '')
  );
}

/** What one share class could take: its own facts from other standards come before the firm's usual values. */
function offersTo(shareClass: ShareClass, { standard, defaults, offers: taken, sections }: StartChoices): StartOffer[] {
  const unreported = SWITCHES[standard].filter(({ id }) => !sections.includes(id)).flatMap(({ fieldIds }) => fieldIds);
  const facts = offersFor(shareClass, standard).map(({ fieldId, value, from, relation }) => ({
    id: `${fieldId}:${from.standard}:${from.id}`,
    field: fieldOf(standard, fieldId),
    value,
    from,
    relation,
  }));
  const usual = defaults
    .map(({ field, value }) => ({
      id: `${field.id}:default`,
      field: fieldNamed(field),
      value,
      relation: 'default' as const,
    }))
    .filter(({ field }) => field.standard === standard && lacks(shareClass, field));
  return [...facts, ...usual]
    .filter(({ field }) => !unreported.includes(field.id))
    .map((offer) => ({ ...offer, taken: taken ? taken.includes(offer.id) : offer.relation !== 'related' }));
}

/** Fills a share class's empty fields in one standard, in place, and gives the edits that do the same. */
export function startRecord(
  shareClass: ShareClass,
  choices: StartChoices,
): { edits: FieldEdit[]; offers: StartOffer[] } {
  const { standard, sections, typed } = choices;
  const edits: FieldEdit[] = [];
  const source = editSource(0, todayUtc());
  const apply = (edit: FieldEdit): void => {
    edits.push(edit);
    for (const contribution of editContributions(shareClass, [edit])) contribute(shareClass, { contribution, source });
  };

  // A section that already has values stays reported, whether or not it was asked for.
  for (const { id, fieldIds } of SWITCHES[standard]) {
    const isOn = sections.includes(id);
    const isUntouched = [id, ...fieldIds].every((fieldId) => lacks(shareClass, fieldOf(standard, fieldId)));
    if (isOn ? shareClass.records[standard]?.values[id] !== 'Y' : isUntouched)
      apply(readEdit(fieldOf(standard, id), isOn ? 'Y' : 'N'));
  }
  const offers = offersTo(shareClass, choices);
  for (const { field, value, taken } of offers)
    if (taken && lacks(shareClass, field)) apply(readEdit(field, value, true));
  for (const edit of typed) if (lacks(shareClass, edit.field)) apply(edit);
  return { edits, offers };
}
