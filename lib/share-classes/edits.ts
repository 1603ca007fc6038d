import type { Database } from '@/db/database';
import type { Actor } from '@/lib/accounts/authorize';
import { originOf } from '@/lib/check/copies';
import { HubError } from '@/lib/contract/error';
import { type Contribution, editSource } from '@/lib/record/contribution';
import { BadEdit, editContributions, type FieldEdit, readEdit } from '@/lib/record/edit';
import { contribute } from '@/lib/record/fold';
import type { ShareClass } from '@/lib/record/types';
import { batchesOf } from '@/lib/runtime/batches';
import { todayUtc } from '@/lib/standards/calendar';
import type { Field } from '@/lib/standards/types';
import { nextPosition, recordStoreOf } from '@/lib/store/database-store';
import { markChanged } from '@/lib/store/firm-state';
import { updateOf } from '@/lib/store/updates';

/** Edits are folded on the thread that answers requests, so few at a time. */
export const EDIT_BATCH = 100;

export interface IsinEdit {
  isin: string;
  edit: FieldEdit;
}

/** A typed value, converted and checked like a cell. It may be held; one that cannot be read is refused. */
export function typedEdit(field: Field, text: string, confirmed = false): FieldEdit {
  try {
    return readEdit(field, text, confirmed);
  } catch (error) {
    throw error instanceof BadEdit ? new HubError(422, error.message) : error;
  }
}

/** The same for a value that goes to many ISINs at once, where a doubt is better raised now than stored. */
export function settledEdit(field: Field, text: string, confirmed = false): FieldEdit {
  const edit = typedEdit(field, text, confirmed);
  if (edit.converted.state === 'held') throw new HubError(422, `${field.label}: ${edit.converted.message}`);
  return edit;
}

export async function findShareClass(tx: Database, firmId: string, isin: string): Promise<ShareClass> {
  const shareClass = (await recordStoreOf(tx, firmId).shareClasses([isin])).find((found) => found.isin === isin);
  if (!shareClass) throw new HubError(404, `There is no ISIN ${isin}.`);
  return shareClass;
}

/** The firm's share classes among these ISINs, each once. */
export async function* shareClassBatches(tx: Database, firmId: string, isins: string[]): AsyncGenerator<ShareClass[]> {
  for (const batch of batchesOf([...new Set(isins)], EDIT_BATCH))
    yield await recordStoreOf(tx, firmId).shareClasses(batch);
}

/** Stores a user's contributions and folds them in. Needs the firm's lock; unknown ISINs are passed over. */
export async function saveContributions(
  tx: Database,
  { firmId, name }: Actor,
  isins: string[],
  contributionsTo: (shareClass: ShareClass) => Contribution[],
): Promise<void> {
  if (isins.length === 0) return;
  const source = editSource(await nextPosition(tx), todayUtc());
  const store = recordStoreOf(tx, firmId, { position: source.position, who: name });
  for await (const shareClasses of shareClassBatches(tx, firmId, isins)) {
    const updates = shareClasses.map((shareClass) => {
      const contributions = contributionsTo(shareClass);
      for (const contribution of contributions) contribute(shareClass, { contribution, source });
      return updateOf(
        shareClass,
        contributions.map((contribution) => ({ contribution, changes: null })),
      );
    });
    await store.save(updates);
  }
  await markChanged(tx, firmId, false);
}

export function saveEdits(tx: Database, actor: Actor, edits: IsinEdit[], note?: string): Promise<void> {
  const byIsin = new Map<string, FieldEdit[]>();
  for (const { isin, edit } of edits) byIsin.set(isin, [...(byIsin.get(isin) ?? []), edit]);
  return saveContributions(tx, actor, [...byIsin.keys()], (shareClass) => {
    const own = (byIsin.get(shareClass.isin) ?? []).map((edit) => ({
      ...edit,
      copiedFrom: originOf(shareClass, edit),
    }));
    return editContributions(shareClass, own, note);
  });
}
