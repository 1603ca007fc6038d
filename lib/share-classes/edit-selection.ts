import { changeFirm, type Database, readFirm } from '@/db/database';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import type { PresentValues, SelectionEdit, SelectionField } from '@/lib/contract/endpoints/funds';
import { selectionOf } from '@/lib/contract/schemas/selection';
import { contentOf, stateOfCell } from '@/lib/record/contribution';
import { languagesOf } from '@/lib/record/rows';
import type { ShareClass } from '@/lib/record/types';
import { qualify } from '@/lib/standards/fields';
import type { Field } from '@/lib/standards/types';
import { saveEdits, settledEdit, shareClassBatches } from './edits';
import { selectedIsins } from './selection';
import { Snapshot } from './snapshot';
import { fillsGap, lacks } from './start-record';
import { requestedField } from './views/fields';

const VALUES_LISTED = 5;

/** A narrative or link without a language stands for that of each of an EPT's languages. */
function inEachLanguage({ records }: ShareClass, field: Field): Field[] {
  const record = records[field.standard];
  const languages = record && field.qualifiedBy && !field.qualifier ? languagesOf(record) : [];
  return languages.length > 0 ? languages.map((language) => qualify(field, language)) : [field];
}

/** Hands the selection to `visit` in batches, and gives the state of the field. Refuses if that is not as expected. */
async function visitSelection(
  tx: Database,
  firmId: string,
  request: Pick<SelectionEdit, 'isins' | 'selection' | 'expected'>,
  field: Field,
  visit: (shareClasses: ShareClass[]) => Promise<void> | void,
): Promise<string> {
  const isins = await selectedIsins(tx, firmId, selectionOf(request));
  const isWatched = ({ standard, baseId }: Field): boolean => standard === field.standard && baseId === field.baseId;
  const snapshot = new Snapshot(request.isins ?? isins, request.expected, isWatched);
  for await (const shareClasses of shareClassBatches(tx, firmId, isins)) {
    for (const shareClass of shareClasses) snapshot.add(shareClass);
    await visit(shareClasses);
  }
  snapshot.mustBeAsSeen([field]);
  return snapshot.state;
}

function presentCell(shareClass: ShareClass, field: Field): Omit<PresentValues['values'][number], 'isins'> | undefined {
  const record = shareClass.records[field.standard];
  if (!record || lacks(shareClass, field)) return undefined;
  const { id } = inEachLanguage(shareClass, field).find((each) => contentOf(record, each.id) !== '') ?? field;
  const value = contentOf(record, id);
  return { value, state: stateOfCell(value, record.flagged[id]?.state) };
}

export function presentValuesOf({ firmId }: Actor, request: SelectionField): Promise<PresentValues> {
  const field = requestedField(request.data_type, request.field);
  return readFirm(firmId, async (tx) => {
    const counts = { empty: 0, filled: 0 };
    const values = new Map<string, PresentValues['values'][number]>();
    const state = await visitSelection(tx, firmId, request, field, (shareClasses) => {
      for (const cell of shareClasses.map((shareClass) => presentCell(shareClass, field))) {
        counts[cell ? 'filled' : 'empty']++;
        const key = `${cell?.state} ${cell?.value}`;
        if (cell) values.set(key, { ...cell, isins: (values.get(key)?.isins ?? 0) + 1 });
      }
    });
    return { ...counts, values: [...values.values()].sort((a, b) => b.isins - a.isins).slice(0, VALUES_LISTED), state };
  });
}

/** Returns how many ISINs were given the value. */
export function editSelection(actor: Actor, request: SelectionEdit): Promise<number> {
  const edit = settledEdit(requestedField(request.data_type, request.field), request.value, request.confirmed);
  const { field } = edit;
  const isClearing = edit.converted.state !== 'ok';

  return changeFirm(actor.firmId, async (tx) => {
    let updated = 0;
    await visitSelection(tx, actor.firmId, request, field, async (shareClasses) => {
      const wanted = shareClasses.filter((it) => (fillsGap(it, edit) ? !isClearing : !request.only_empty));
      const edits = wanted.flatMap((shareClass) =>
        inEachLanguage(shareClass, field).map((each) => ({ isin: shareClass.isin, edit: { ...edit, field: each } })),
      );
      await saveEdits(tx, actor, edits, 'Set for a selection');
      updated += wanted.length;
    });
    if (updated > 0) await logActivity(tx, actor, 'edit', { field: field.label, isins: updated });
    return updated;
  });
}
