import { and, asc, eq, gte, isNull, type SQL, sql } from 'drizzle-orm';
import { type Database, inFirm, selectRows } from '@/db/database';
import { deliveries, deliveryEvents, deliveryLinks, deliveryRows } from '@/db/schema/deliveries';
import { imports } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { Download } from '@/lib/contract/download';
import type { ChangeQuery, DeliveryQuery } from '@/lib/contract/endpoints/deliveries';
import type {
  ChangedField,
  Delivery,
  DeliveryChange,
  DeliveryStep,
  DeliverySummary,
  HeldBy,
  LeftOutOfDelivery,
} from '@/lib/contract/schemas/delivery';
import { conflictsWhere } from '@/lib/share-classes/conflicts';
import { fieldRefOf } from '@/lib/share-classes/views/fields';
import type { FieldName } from '@/lib/standards/types';
import { hasId, isinArray } from '@/lib/store/sql';
import { approvalRefusal } from './decide';
import { unpackList } from './draft/change-tally';
import { standardsIn } from './draft/file-rows';
import { frozenFile, holdsIsin } from './frozen';
import { destinationOf } from './sftp/access';
import { type DeliveryRow, findDelivery, findRecipient, isApproved, selectDeliveries, summaryOf } from './stored';
import { warningsOf } from './warnings';

const MOST_CONFLICTS = 200;

/** A condition on `deliveries`. */
export const hasRowsWhere = (firmId: string, test: SQL): SQL =>
  sql`${deliveries.id} in (select ${deliveryRows.deliveryId} from ${deliveryRows} where ${eq(deliveryRows.firmId, firmId)} and ${test})`;

/** Made after these imports began, with one of their ISINs. Which ISINs an undone import had is no longer known. */
async function mayHoldImports(tx: Database, firmId: string, which: SQL): Promise<SQL | undefined> {
  const { id, status, createdAt, settings } = imports;
  const found = await tx
    .select({ id, status, createdAt, settings })
    .from(imports)
    .where(and(eq(imports.firmId, firmId), which))
    .orderBy(createdAt);
  if (!found[0]) return sql`false`;
  const sharesIsin = sql`exists (select from unnest(string_to_array(${deliveryRows.held}, ',')) as held(isin)
    where held.isin = any(${isinArray(found.flatMap((row) => row.settings.removed ?? []))}) or held.isin collate "C" in (
      select isin from contributions where firm_id = ${firmId} and import_id in ${found.map((row) => row.id)}))`;
  const isUnknown = found.some((row) => row.status === 'undone');
  return and(gte(deliveries.createdAt, found[0].createdAt), isUnknown ? undefined : hasRowsWhere(firmId, sharesIsin));
}

/** For a call that takes data back. Ask before an undo, which forgets the import's ISINs. */
export async function deliveriesHolding(
  actor: Actor,
  about: Pick<DeliveryQuery, 'isin' | 'import_id' | 'upload_id'>,
): Promise<HeldBy> {
  const { rows } = await deliveryList(actor, { ...about, limit: Number.MAX_SAFE_INTEGER, offset: 0 });
  return { deliveries: rows.map(({ id, recipient, status, created_at }) => ({ id, recipient, status, created_at })) };
}

export function deliveryList(
  { firmId }: Actor,
  query: DeliveryQuery,
): Promise<{ rows: DeliverySummary[]; total: number }> {
  const { recipient_id, state, isin, import_id, upload_id } = query;
  return inFirm(firmId, async (tx) => {
    const where = and(
      eq(deliveries.firmId, firmId),
      recipient_id === undefined ? undefined : hasId(deliveries.recipientId, recipient_id),
      state && (state === 'open' ? isNull(deliveries.approvedAt) : isApproved),
      isin === undefined ? undefined : hasRowsWhere(firmId, holdsIsin(isin)),
      import_id === undefined ? undefined : await mayHoldImports(tx, firmId, hasId(imports.id, import_id)),
      upload_id === undefined ? undefined : await mayHoldImports(tx, firmId, hasId(imports.uploadId, upload_id)),
    );
    const rows = await selectDeliveries(tx, firmId, where, query);
    return { rows: rows.map(summaryOf), total: await tx.$count(deliveries, where) };
  });
}

async function conflictsOf(tx: Database, { firmId, id, status, forms }: DeliveryRow): Promise<Delivery['conflicts']> {
  const standards = Object.values(forms).flatMap(standardsIn);
  if (status !== 'draft' || standards.length === 0) return { rows: [], total: 0 };
  const found = await selectRows<FieldName & { isin: string; total: number }>(
    tx,
    sql`select r.isin, r.standard, c->>'id' as id, (count(*) over ())::int as total ${conflictsWhere(firmId, {})}
      and r.standard in ${standards}
      and r.isin in (select unnest(string_to_array(held, ',')) from delivery_rows where delivery_id = ${id})
      order by 1, 2, 3 limit ${MOST_CONFLICTS}`,
  );
  return { rows: found.map((row) => ({ isin: row.isin, field: fieldRefOf(row) })), total: found[0]?.total ?? 0 };
}

export const linkState = ({
  isRevoked,
  expiresAt,
}: typeof deliveryLinks.$inferSelect): Delivery['links'][number]['state'] =>
  isRevoked ? 'revoked' : expiresAt > new Date() ? 'open' : 'expired';

async function detailsOf(tx: Database, actor: Actor, row: DeliveryRow): Promise<Omit<Delivery, 'warnings'>> {
  const { firmId, id, recipientId, round } = row;
  const { leftOut, changedFields } = deliveries;
  const [lists] = await tx.select({ leftOut, changedFields }).from(deliveries).where(eq(deliveries.id, id));
  const events = await tx
    .select()
    .from(deliveryEvents)
    .where(eq(deliveryEvents.deliveryId, id))
    .orderBy(asc(deliveryEvents.id));
  const links = await tx
    .select()
    .from(deliveryLinks)
    .where(and(eq(deliveryLinks.deliveryId, id), eq(deliveryLinks.round, round)))
    .orderBy(asc(deliveryLinks.email));
  const corrections = await selectDeliveries(tx, firmId, and(eq(deliveries.corrects, id), isApproved), { limit: 100 });
  return {
    ...summaryOf(row),
    compared_with: row.comparedWith,
    corrected_by: corrections.map((correction) => correction.id),
    left_out: (lists?.leftOut ?? []) as LeftOutOfDelivery[],
    changed_fields: (lists?.changedFields ?? []) as ChangedField[],
    conflicts: await conflictsOf(tx, row),
    destination: recipientId && destinationOf(await findRecipient(tx, firmId, recipientId)),
    approval_refusal: (await approvalRefusal(tx, actor, row))?.message ?? null,
    links: links
      .filter(({ state }) => state !== 'unsent')
      .map((link) => ({ email: link.email, expires_at: link.expiresAt.toISOString(), state: linkState(link) })),
    events: events.map(({ step, who, createdAt, detail }) => ({
      step: step as DeliveryStep,
      who,
      at: createdAt.toISOString(),
      detail,
    })),
  };
}

/** A caller who has just worked out the warnings passes them. */
export async function deliveryView(actor: Actor, id: string, warnings?: string[]): Promise<Delivery> {
  const { row, details } = await inFirm(actor.firmId, async (tx) => {
    const found = await findDelivery(tx, actor.firmId, id);
    return { row: found, details: await detailsOf(tx, actor, found) };
  });
  return { ...details, warnings: warnings ?? (await warningsOf(row)) };
}

export function changeList(
  { firmId }: Actor,
  id: string,
  query: ChangeQuery,
): Promise<{ rows: DeliveryChange[]; total: number }> {
  return inFirm(firmId, async (tx) => {
    const isThis = eq(deliveries.id, (await findDelivery(tx, firmId, id)).id);
    const [stored] = await tx
      .select({ fields: deliveries.changedFields, list: deliveries.changeList })
      .from(deliveries)
      .where(isThis);
    const [fields, list] = [stored?.fields as ChangedField[], unpackList(stored?.list as string)];
    const isWanted = ({ field }: ChangedField): boolean =>
      [field.key, field.code].includes(query.field ?? '') && field.data_type === (query.data_type ?? field.data_type);
    const found = query.field
      ? list.filter((change) => change.kind === 'changed' && isWanted(fields[change.field] as ChangedField))
      : list;
    const rows = found.slice(query.offset, query.offset + query.limit).map((change) => {
      if (change.kind !== 'changed') return change;
      const { field, topic } = fields[change.field] as ChangedField;
      return { ...change, field, topic };
    });
    return { rows, total: found.length };
  });
}

export const deliveryFile = async ({ firmId }: Actor, id: string, index: number): Promise<Download> =>
  frozenFile(await inFirm(firmId, (tx) => findDelivery(tx, firmId, id)), index);
