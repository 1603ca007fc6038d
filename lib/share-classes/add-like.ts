import { changeFirm } from '@/db/database';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import { isFundLevel } from '@/lib/check/within-fund';
import type { NewShareClass } from '@/lib/contract/endpoints/ranges';
import { HubError } from '@/lib/contract/error';
import { type Contribution, editSource, emptyContribution } from '@/lib/record/contribution';
import { isFilledByProduct } from '@/lib/record/edit';
import { fold } from '@/lib/record/fold';
import { blockOf, groupOf, isGroupDate } from '@/lib/record/groups';
import type { FundRecord } from '@/lib/record/types';
import { todayUtc } from '@/lib/standards/calendar';
import { fieldOf } from '@/lib/standards/fields';
import { isIsin } from '@/lib/standards/identifiers';
import { STANDARDS } from '@/lib/standards/standards';
import type { Field } from '@/lib/standards/types';
import { nextPosition, recordStoreOf } from '@/lib/store/database-store';
import { markChanged } from '@/lib/store/firm-state';
import { fullUpdateOf } from '@/lib/store/updates';
import { findShareClass, settledEdit } from './edits';

/** Whether a share class's value says nothing about another: its codes, its links, its life's dates, its past. */
function isOwn(field: Field): boolean {
  const { standard, id, baseId, type } = field;
  const { dating, roles, fields } = STANDARDS[standard];
  const switchesPeriods = (): boolean =>
    roles.switches.includes(id) &&
    fields.some((other) => groupOf(standard, other.id).isScoped && blockOf(standard, other.id).switchId === id);
  if (isFundLevel(field)) return false;
  if (isFilledByProduct(field) || groupOf(standard, id).isScoped || switchesPeriods()) return true;
  return (
    ['isin', 'url'].includes(type) ||
    (type === 'date' && !isGroupDate(standard, id)) ||
    Boolean(dating.ownFields?.includes(baseId))
  );
}

/** Numbers, and the narratives that quote them. */
function isFigure(field: Field): boolean {
  const { language } = STANDARDS[field.standard].roles;
  const isNarrative = language !== undefined && field.qualifiedBy === 'language' && field.baseId !== language;
  return !isFundLevel(field) && (isNarrative || ['decimal', 'integer', 'decimal_or_code'].includes(field.type));
}

/** What the new share class takes over in one standard. Any upload replaces it, as it does a request sheet's answer. */
function likeOf({ standard, isin: from, values }: FundRecord, request: NewShareClass): Contribution {
  const { roles, dating } = STANDARDS[standard];
  const copy = { ...emptyContribution('row', standard, request.isin), answer: true, note: `Copied from ${from}` };
  const ids = Object.keys(values).filter((id) => {
    const field = fieldOf(standard, id);
    return !isOwn(field) && (request.with_figures || !isFigure(field));
  });
  // A date whose figures stay behind must not come to date those that are typed in later.
  const leftOut = new Set(
    Object.keys(values)
      .filter((id) => !ids.includes(id) && isFigure(fieldOf(standard, id)))
      .map((id) => groupOf(standard, id).date),
  );
  for (const id of ids) if (!leftOut.has(id)) copy.values[id] = values[id] as string;

  for (const [id, text] of [
    [roles.names[0], request.name],
    [dating.currency, request.currency],
  ]) {
    const { converted } = (id && text && settledEdit(fieldOf(standard, id), text)) || {};
    if (id && converted?.state === 'ok') copy.values[id] = converted.value;
  }
  return copy;
}

export function addLike(actor: Actor, isin: string, request: NewShareClass): Promise<void> {
  const { firmId, name: who } = actor;
  if (!isIsin(request.isin)) throw new HubError(422, `${request.isin} is not a valid ISIN. Check its last digit.`);
  return changeFirm(firmId, async (tx) => {
    const { records } = await findShareClass(tx, firmId, isin);
    const source = editSource(await nextPosition(tx), todayUtc());
    const store = recordStoreOf(tx, firmId, { position: source.position, who });
    if ((await store.shareClasses([request.isin])).length > 0)
      throw new HubError(409, `Your firm already has ${request.isin}.`);
    const entries = Object.values(records).map((record) => ({ contribution: likeOf(record, request), source }));
    const added = entries.map(({ contribution }) => ({ contribution, changes: null }));
    await store.save([fullUpdateOf(fold(request.isin, entries, null), added)]);
    await markChanged(tx, firmId, true);
    await logActivity(tx, actor, 'edit', { what: `Added a share class like ${isin}`, isin: request.isin });
  });
}
