import type { FirmDefault } from '@/lib/check/offers';
import { offersFor } from '@/lib/check/offers';
import { contentOf, editSource } from '@/lib/record/contribution';
import { editContributions, type FieldEdit, readEdit } from '@/lib/record/edit';
import { contribute } from '@/lib/record/fold';
import { languagesOf, rowsOf } from '@/lib/record/rows';
import type { ShareClass } from '@/lib/record/types';
import { todayUtc } from '@/lib/standards/calendar';
import { fieldNamed, fieldOf } from '@/lib/standards/fields';
import { SWITCHES } from '@/lib/standards/sections';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field, FieldName, StandardId } from '@/lib/standards/types';

export interface StartAnswer extends FieldEdit {
  /** The ids of the offers that go before it, so that it reaches only the ISINs which they leave empty. Without it, all. */
  after?: string[];
}

export interface StartChoices {
  standard: StandardId;
  /** The ids of the switches to turn on. */
  sections: string[];
  /** The ids of the offers taken; without it, the defaults and the exact facts. */
  offers?: string[];
  typed: StartAnswer[];
  defaults: FirmDefault[];
}

export interface StartOffer {
  id: string;
  field: Field;
  value: string;
  from?: FieldName;
  relation: 'same' | 'related' | 'default';
  taken: boolean;
  /** If taken, it is applied: neither an answer nor another offer fills its field. */
  isDue: boolean;
}

export interface StartedRecord {
  edits: FieldEdit[];
  offers: StartOffer[];
  /** The ids of the switches that said N and are turned on. */
  switchedOn: string[];
}

export const offerId = (fieldId: string, from?: FieldName): string =>
  `${fieldId}:${from ? `${from.standard}:${from.id}` : 'default'}`;

const isLanguage = ({ standard, baseId }: Field): boolean => baseId === STANDARDS[standard].roles.language;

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

/** Whether the edit would fill a gap. A language does so only in a record that has none, as it adds a row. */
export function fillsGap(shareClass: ShareClass, { field, converted }: FieldEdit): boolean {
  const setsLanguage = isLanguage(field) && converted.state === 'ok';
  return lacks(shareClass, setsLanguage ? fieldOf(field.standard, field.baseId) : field);
}

/** A narrative in one language is not wanted where there is no row in it, or a narrative that serves every language. */
function wantsAnswer(shareClass: ShareClass, answer: FieldEdit): boolean {
  const { standard, baseId, qualifier } = answer.field;
  const record = shareClass.records[standard];
  if (!fillsGap(shareClass, answer)) return false;
  if (!record || !qualifier || !STANDARDS[standard].roles.language || isLanguage(answer.field)) return true;
  const languages = languagesOf(record);
  return contentOf(record, baseId) === '' && (languages.length === 0 || languages.includes(qualifier));
}

/** What one share class could take: its own facts from other standards come before the firm's usual values. */
function offersTo(
  shareClass: ShareClass,
  { standard, defaults, offers: taken, sections }: StartChoices,
): Omit<StartOffer, 'isDue'>[] {
  const unreported = SWITCHES[standard].filter(({ id }) => !sections.includes(id)).flatMap(({ fieldIds }) => fieldIds);
  const facts = offersFor(shareClass, standard).map(({ fieldId, value, from, relation }) => ({
    id: offerId(fieldId, from),
    field: fieldOf(standard, fieldId),
    value,
    from,
    relation,
  }));
  const usual = defaults
    .map(({ field, value }) => ({
      id: offerId(field.id),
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
export function startRecord(shareClass: ShareClass, choices: StartChoices): StartedRecord {
  const { standard, sections, typed } = choices;
  const edits: FieldEdit[] = [];
  const source = editSource(0, todayUtc());
  const apply = (edit: FieldEdit): void => {
    edits.push(edit);
    for (const contribution of editContributions(shareClass, [edit])) contribute(shareClass, { contribution, source });
  };

  const switchedOn = sections.filter((id) => shareClass.records[standard]?.values[id] === 'N');
  // A section that already has values stays reported, whether or not it was asked for.
  for (const { id, fieldIds } of SWITCHES[standard]) {
    const isOn = sections.includes(id);
    const isUntouched = [id, ...fieldIds].every((fieldId) => lacks(shareClass, fieldOf(standard, fieldId)));
    if (isOn ? shareClass.records[standard]?.values[id] !== 'Y' : isUntouched)
      apply(readEdit(fieldOf(standard, id), isOn ? 'Y' : 'N'));
  }
  const offers = offersTo(shareClass, choices).map((offer) => {
    const isAnswered = typed.some(
      ({ field, after }) => field.baseId === offer.field.baseId && after?.includes(offer.id) === false,
    );
    const isDue = !isAnswered && lacks(shareClass, offer.field);
    if (offer.taken && isDue) apply(readEdit(offer.field, offer.value, true));
    return { ...offer, isDue };
  });
  // The language goes first, since it decides which narratives are wanted.
  for (const answer of typed.toSorted((a, b) => Number(isLanguage(b.field)) - Number(isLanguage(a.field))))
    if (wantsAnswer(shareClass, answer)) apply(answer);
  return { edits, offers, switchedOn };
}
