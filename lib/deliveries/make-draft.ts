import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { deliveries, type FrozenFile, recipients } from '@/db/schema/deliveries';
import type { Actor } from '@/lib/accounts/authorize';
import type { DraftOutcome, DraftRequest } from '@/lib/contract/endpoints/deliveries';
import { HubError } from '@/lib/contract/error';
import type { LeftOutOfDelivery } from '@/lib/contract/schemas/delivery';
import { todayUtc } from '@/lib/standards/calendar';
import { saveParts, saveTold } from './frozen';
import { type MadeFiles, makeFiles } from './make-files';
import { numbered } from './plan-files';
import {
  allRecipients,
  type DeliveryRow,
  findDelivery,
  findRecipient,
  lastApproved,
  logStep,
  openDraft,
  type RecipientRow,
} from './stored';
import { warningsOf } from './warnings';

const UNCHANGED = { added: 0, changed: 0, removed: 0, corrected: 0 };

/** Those that can be mended come first. */
function leftOutOf({ files }: MadeFiles): LeftOutOfDelivery[] {
  const all = files.flatMap(({ plan, leftOut }) =>
    [...leftOut, ...plan.leftOut].map((left) => ({
      ...left,
      data_type: left.cause === 'unknown' ? null : plan.dataType,
    })),
  );
  const distinct = new Map(all.map((left) => [`${left.isin} ${left.data_type} ${left.reason}`, left]));
  return [...distinct.values()].sort((a, b) => Number(b.cause === 'not_ready') - Number(a.cause === 'not_ready'));
}

/** A file without rows is not delivered. */
function filesOf({ files }: MadeFiles): { frozen: FrozenFile; parts: Uint8Array[] }[] {
  const filled = files.flatMap(({ plan, file }) => (file && file.contents.rows > 0 ? { ...plan, ...file } : []));
  const names = numbered(filled.map(({ stem, form }) => `${form.format} ${stem}_${todayUtc().replaceAll('-', '')}`));
  return filled.map(
    ({ form: { format }, contents: { isins, rows, withheld, flattened }, sha256, size, parts }, index) => ({
      frozen: {
        name: `${names[index]?.slice(format.length + 1)}.${format}`,
        format,
        sha256,
        size,
        isins,
        rows,
        withheld,
        flattened,
      },
      parts,
    }),
  );
}

function nothingToDeliver({ files }: MadeFiles, [first]: LeftOutOfDelivery[]): HubError {
  if (files.some(({ told }) => told.length > 0))
    return new HubError(422, 'Nothing to deliver: no row was added or changed.');
  const cause = first
    ? `no ISIN of the selection is Ready. ${first.isin}: ${first.reason}`
    : 'the selection has no ISINs.';
  return new HubError(422, `Nothing to deliver: ${cause}`);
}

async function correctedDelivery(tx: Database, recipient: RecipientRow, id: string): Promise<DeliveryRow> {
  const delivery = await findDelivery(tx, recipient.firmId, id);
  if (delivery.recipientId !== recipient.id) throw new HubError(422, 'That delivery went to another recipient.');
  if (!delivery.approvedAt)
    throw new HubError(422, 'Only an approved delivery can be corrected. Make a new draft instead.');
  return delivery;
}

/** Gives the draft's id. */
export async function makeDraft(
  actor: Actor,
  recipientId: string,
  { corrects, reason, changes_only: changesOnly }: DraftRequest,
  signal?: AbortSignal,
): Promise<string> {
  const { firmId } = actor;
  const { recipient, createdAt, ...comparison } = await inFirm(firmId, async (tx) => {
    const found = await findRecipient(tx, firmId, recipientId);
    const latest = await lastApproved(tx, found);
    const earlier = corrects ? await correctedDelivery(tx, found, corrects) : latest;
    return { recipient: found, latest, earlier, createdAt: new Date() };
  });
  const made = await makeFiles(recipient, changesOnly ? 'changes' : 'whole', { ...comparison, signal });
  const [files, leftOut] = [filesOf(made), leftOutOf(made)];
  if (files.length === 0) throw nothingToDeliver(made, leftOut);

  const { corrected: _, ...changes } = made.changes.counts;
  const draft = { firmId, id: randomUUID(), recipientName: recipient.name };
  await inFirm(firmId, async (tx) => {
    await findRecipient(tx, firmId, recipient.id);
    await tx.insert(deliveries).values({
      ...draft,
      recipientId: recipient.id,
      status: 'draft',
      author: actor.name,
      authorId: actor.userId,
      createdAt,
      corrects: corrects ? comparison.earlier?.id : null,
      reason: reason || null,
      changesOnly: changesOnly && comparison.earlier !== undefined,
      comparedWith: comparison.earlier?.id,
      files: files.map(({ frozen }) => frozen),
      forms: Object.fromEntries(
        made.files.map(({ plan: { key, form } }) => [key, 'layout' in form ? { ...form, universe: [] } : form]),
      ),
      changes,
      leftOut,
      leftOutCount: new Set(leftOut.map(({ isin }) => isin)).size,
      changedFields: made.changes.fields,
      changeList: made.changes.list,
      since: { ...UNCHANGED, state: made.state },
    });
    for (const [index, { parts }] of files.entries()) await saveParts(tx, draft, index, parts);
    for (const file of made.files) await saveTold(tx, draft, file.plan.key, file);
    await tx.update(recipients).set({ scheduleFault: null }).where(eq(recipients.id, recipient.id));
    await logStep(tx, actor.name, draft, 'draft', reason);
  });
  return draft.id;
}

/** A whole draft for the recipient, unless one is waiting that is up to date. A refusal is part of the outcome. */
export async function ensureDraft(actor: Actor, recipient: RecipientRow, signal?: AbortSignal): Promise<DraftOutcome> {
  try {
    const open = await inFirm(actor.firmId, (tx) => openDraft(tx, recipient));
    const isCurrent = open && !open.changesOnly && (await warningsOf(open)).length === 0;
    const id = isCurrent ? open.id : await makeDraft(actor, recipient.id, { changes_only: false }, signal);
    return { recipient: recipient.name, id, refusal: null };
  } catch (error) {
    if (!(error instanceof HubError)) throw error;
    return { recipient: recipient.name, id: null, refusal: error.message };
  }
}

export async function draftForAll(actor: Actor): Promise<{ rows: DraftOutcome[]; total: number }> {
  const rows: DraftOutcome[] = [];
  for (const recipient of await inFirm(actor.firmId, (tx) => allRecipients(tx, actor.firmId)))
    rows.push(await ensureDraft(actor, recipient));
  return { rows, total: rows.length };
}
