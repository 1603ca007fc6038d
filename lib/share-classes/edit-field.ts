import { changeFirm } from '@/db/database';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import { checkRecord } from '@/lib/check/check-record';
import type { EditedField, FieldEditBody } from '@/lib/contract/endpoints/coverage';
import { HubError } from '@/lib/contract/error';
import { displayValue } from '@/lib/convert/display';
import { contentOf } from '@/lib/record/contribution';
import { languagesOf } from '@/lib/record/rows';
import type { FundRecord } from '@/lib/record/types';
import { todayUtc } from '@/lib/standards/calendar';
import { qualify } from '@/lib/standards/fields';
import { TRAITS } from '@/lib/standards/registry';
import type { Field } from '@/lib/standards/types';
import { findShareClass, saveEdits, typedEdit } from './edits';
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

function mustBeAsExpected(field: Field, record: FundRecord | undefined, expected: string | null | undefined): void {
  const present = record ? contentOf(record, field.id) : '';
  if (expected === undefined || (expected ?? '') === present) return;
  const now = present === '' ? 'empty' : displayValue(field, present);
  throw new HubError(409, `${field.label} was changed in the meantime and is now ${now}. Your value was not saved.`);
}

export function editField(
  actor: Actor,
  { data_type, isin, value, confirmed, expected, note, ...body }: FieldEditBody,
): Promise<EditedField> {
  const { firmId } = actor;
  const named = requestedField(data_type, body.field);
  const edit = typedEdit(named, value, confirmed);
  const { standard } = named;

  return changeFirm(firmId, async (tx) => {
    const before = (await findShareClass(tx, firmId, isin)).records[standard];
    const field = inLanguage(edit.field, before);
    if (edit.field === named) mustBeAsExpected(field, before, expected);
    await saveEdits(tx, actor, [{ isin, edit: { ...edit, field } }], note);
    await logActivity(tx, actor, 'edit', { isin, field: field.label });

    const shareClass = await findShareClass(tx, firmId, isin);
    const record = shareClass.records[standard];
    const { findings, ready } = checkRecord(shareClass, standard, todayUtc());
    const stored = (record && contentOf(record, field.id)) || null;
    return {
      success: true,
      isin,
      field: fieldRefOf(field),
      value: stored,
      state: record?.flagged[field.id] ? 'held' : stored === null ? 'empty' : 'ok',
      findings: findings.filter(({ fieldId }) => fieldId === field.id).map(findingView),
      ready,
    };
  });
}
