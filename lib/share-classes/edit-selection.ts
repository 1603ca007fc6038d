import { changeFirm } from '@/db/database';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import type { SelectionEdit } from '@/lib/contract/endpoints/funds';
import { selectionOf } from '@/lib/contract/schemas/selection';
import { languagesOf } from '@/lib/record/rows';
import { qualify } from '@/lib/standards/fields';
import { saveEdits, settledEdit, shareClassBatches } from './edits';
import { selectedIsins } from './selection';
import { lacks } from './start-record';
import { requestedField } from './views/fields';

/** Returns how many ISINs were given the value. A narrative or link without a language goes into each of an EPT's. */
export function editSelection(
  actor: Actor,
  { data_type, value, only_empty, confirmed, ...body }: SelectionEdit,
): Promise<number> {
  const edit = settledEdit(requestedField(data_type, body.field), value, confirmed);
  const { field } = edit;
  const isClearing = edit.converted.state !== 'ok';

  return changeFirm(actor.firmId, async (tx) => {
    const isins = await selectedIsins(tx, actor.firmId, selectionOf(body));
    let updated = 0;
    for await (const shareClasses of shareClassBatches(tx, actor.firmId, isins)) {
      const wanted = shareClasses.filter((shareClass) => (lacks(shareClass, field) ? !isClearing : !only_empty));
      const edits = wanted.flatMap(({ isin, records }) => {
        const record = records[field.standard];
        const languages = record && field.qualifiedBy && !field.qualifier ? languagesOf(record) : [];
        const fields = languages.length > 0 ? languages.map((language) => qualify(field, language)) : [field];
        return fields.map((each) => ({ isin, edit: { ...edit, field: each } }));
      });
      await saveEdits(tx, actor, edits, 'Set for a selection');
      updated += wanted.length;
    }
    if (updated > 0) await logActivity(tx, actor, 'edit', { field: field.label, isins: updated });
    return updated;
  });
}
