import { changeFirm } from '@/db/database';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import { checkRecord } from '@/lib/check/check-record';
import type { EditedField, FieldEditBody } from '@/lib/contract/endpoints/coverage';
import { HubError } from '@/lib/contract/error';
import { contentOf } from '@/lib/record/contribution';
import type { FieldEdit } from '@/lib/record/edit';
import { shareClassAsOf } from '@/lib/record/fold';
import { groupOf } from '@/lib/record/groups';
import { languagesOf } from '@/lib/record/rows';
import { contentIn, partOf } from '@/lib/record/scopes';
import type { FundRecord } from '@/lib/record/types';
import { todayUtc, yearAfter } from '@/lib/standards/calendar';
import { qualify } from '@/lib/standards/fields';
import { TRAITS } from '@/lib/standards/registry';
import type { Field } from '@/lib/standards/types';
import { findShareClass, saveEdits, typedEdit } from './edits';
import { chosenScope } from './scope-choice';
import { mustBeAsExpected } from './snapshot';
import { fieldRefOf, requestedField } from './views/fields';
import { findingView } from './views/findings';

/** An EPT's narrative is kept by language, so with several of them the caller has to name one. */
function inLanguage(field: Field, record?: FundRecord): Field {
  const [first, ...further] = record && field.qualifiedBy && !field.qualifier ? languagesOf(record) : [];
  if (first === undefined) return field;
  if (further.length === 0) return qualify(field, first);
  throw new HubError(
    422,
    `This ${TRAITS[field.standard].recordName} has several languages. Name one, as in ${qualify(field, first).key}.`,
  );
}

/** A change takes its group's date along, so it cannot be earlier than that date. */
function mustAllowChange(field: Field, record: FundRecord | undefined, from: string): void {
  const { date: dateId, isScoped, title } = groupOf(field.standard, field.id);
  if (dateId === field.id || (dateId && isScoped))
    throw new HubError(422, `${field.label} can only be corrected, not changed from a date.`);
  const date = dateId && (record?.stated?.[dateId] ?? record?.values[dateId]);
  if (date && from < date) {
    throw new HubError(
      422,
      `${title}: the data is dated ${date}, so a change cannot be from ${from}. Make a correction.`,
    );
  }
}

/** What a user should confirm before the edit is stored. */
function doubtsAbout({ converted }: FieldEdit, from: string | undefined, confirmed?: boolean): string[] {
  const isFarAhead = from !== undefined && from > yearAfter(todayUtc()) && !confirmed;
  return [
    ...(converted.state === 'held' ? [converted.message] : []),
    ...(isFarAhead ? [`${from} is more than a year ahead.`] : []),
  ];
}

export function editField(
  actor: Actor,
  { data_type, isin, value, confirmed, ask_first, expected, note, effective_from, ...body }: FieldEditBody,
): Promise<EditedField> {
  const { firmId } = actor;
  const named = requestedField(data_type, body.field);
  const edit = typedEdit(named, value, confirmed);
  const { standard } = named;

  return changeFirm(firmId, async (tx) => {
    const before = (await findShareClass(tx, firmId, isin)).records[standard];
    const field = inLanguage(edit.field, before);
    const scope = chosenScope(before, field, body);
    const effectiveFrom = effective_from ?? undefined;
    if (edit.field === named) mustBeAsExpected(field, contentIn(before, field.id, scope), expected);
    if (effectiveFrom) mustAllowChange(field, before, effectiveFrom);
    const question = doubtsAbout(edit, effectiveFrom, confirmed).join(' ');
    const isAsked = question !== '' && ask_first === true;
    const isPending = !isAsked && effectiveFrom !== undefined && effectiveFrom > todayUtc();
    // A doubt cannot wait with the value: nobody would be there to settle it on that day.
    if (isPending && question) throw new HubError(422, `${field.label}: ${question} Correct or confirm it.`);
    if (!isAsked) {
      await saveEdits(tx, actor, [{ isin, edit: { ...edit, field, scope, effectiveFrom } }], note);
      await logActivity(tx, actor, 'edit', { isin, field: field.label });
    }

    const shareClass = await findShareClass(tx, firmId, isin);
    const record = shareClassAsOf(shareClass, isPending ? effectiveFrom : '').records[standard];
    const part = record && partOf(record, field.id, scope);
    const { findings, ready } = checkRecord(shareClass, standard, todayUtc());
    const stored = (part && contentOf(part, field.id)) || null;
    return {
      success: true,
      isin,
      field: fieldRefOf(field),
      value: stored,
      state: part?.flagged[field.id] ? 'held' : stored === null ? 'empty' : 'ok',
      findings: findings.filter(({ fieldId }) => fieldId === field.id).map(findingView),
      ready,
      question: isAsked ? question : null,
      pending_from: isPending ? effectiveFrom : null,
    };
  });
}
