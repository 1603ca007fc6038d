import { and, desc, eq, getTableColumns, isNotNull, type SQL, sql } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { deliveries, deliveryEvents, recipients } from '@/db/schema/deliveries';
import { firms } from '@/db/schema/firms';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import type { RecipientFile } from '@/lib/contract/endpoints/recipients';
import { HubError } from '@/lib/contract/error';
import type { DeliveryStep, DeliverySummary } from '@/lib/contract/schemas/delivery';
import type { Selection } from '@/lib/contract/schemas/selection';
import { hasId } from '@/lib/store/sql';
import type { FileForm } from './draft/file-rows';

export const firmNameOf = async (tx: Database, firmId: string): Promise<string> =>
  (await tx.select({ name: firms.name }).from(firms).where(eq(firms.id, firmId)))[0]?.name ?? '';

export type RecipientRow = typeof recipients.$inferSelect & { selection: Selection; files: RecipientFile[] };

export async function findRecipient(tx: Database, firmId: string, id: string | null): Promise<RecipientRow> {
  const [row] = await tx
    .select()
    .from(recipients)
    .where(and(eq(recipients.firmId, firmId), hasId(recipients.id, id ?? '')));
  if (!row) throw new HubError(404, id ? 'There is no such recipient.' : 'The recipient has been deleted.');
  return row as RecipientRow;
}

export async function allRecipients(tx: Database, firmId: string): Promise<RecipientRow[]> {
  const rows = await tx.select().from(recipients).where(eq(recipients.firmId, firmId)).orderBy(sql`lower(name)`);
  return rows as RecipientRow[];
}

type Stored = typeof deliveries.$inferSelect;

/** A delivery without its long lists. */
export type DeliveryRow = Omit<Stored, 'leftOut' | 'changedFields' | 'changeList'> & {
  forms: Record<string, FileForm>;
  downloads: number;
};

const { leftOut: _, changedFields: __, changeList: ___, ...SHORT_COLUMNS } = getTableColumns(deliveries);

const COLUMNS = {
  ...SHORT_COLUMNS,
  // A job can also end by being cancelled, which tells the delivery nothing.
  status: sql<Stored['status']>`case when deliveries.status = 'sending' and not exists (
    select from jobs where jobs.id = deliveries.job_id and jobs.status in ('queued', 'running')
  ) then 'failed' else deliveries.status end`,
  downloads: sql<number>`(select count(*)::int from delivery_events e where e.delivery_id = deliveries.id and e.step = 'download')`,
};

export const isApproved: SQL = isNotNull(deliveries.approvedAt);

/** Newest first: an approved one by its approval. */
export async function selectDeliveries(
  tx: Database,
  firmId: string,
  where: SQL | undefined,
  { limit = 1, offset = 0 } = {},
): Promise<DeliveryRow[]> {
  const rows = await tx
    .select(COLUMNS)
    .from(deliveries)
    .where(and(eq(deliveries.firmId, firmId), where))
    .orderBy(desc(sql`coalesce(${deliveries.approvedAt}, ${deliveries.createdAt})`), deliveries.id)
    .limit(limit)
    .offset(offset);
  return rows as DeliveryRow[];
}

export async function findDelivery(tx: Database, firmId: string, id: string): Promise<DeliveryRow> {
  const [row] = await selectDeliveries(tx, firmId, hasId(deliveries.id, id));
  if (!row) throw new HubError(404, 'There is no such delivery.');
  return row;
}

/** Keeps other changes to it waiting until the transaction ends. */
export async function lockDelivery(tx: Database, firmId: string, id: string): Promise<DeliveryRow> {
  await tx.select({ id: deliveries.id }).from(deliveries).where(hasId(deliveries.id, id)).for('no key update');
  return findDelivery(tx, firmId, id);
}

export async function changeDelivery(
  tx: Database,
  { firmId, id }: Pick<DeliveryRow, 'firmId' | 'id'>,
  change: Parameters<ReturnType<typeof tx.update<typeof deliveries>>['set']>[0],
): Promise<void> {
  await tx
    .update(deliveries)
    .set(change)
    .where(and(eq(deliveries.firmId, firmId), eq(deliveries.id, id)));
}

const newestTo = async (tx: Database, { firmId, id }: RecipientRow, test: SQL): Promise<DeliveryRow | undefined> =>
  (await selectDeliveries(tx, firmId, and(eq(deliveries.recipientId, id), test)))[0];

export const lastApproved = (tx: Database, recipient: RecipientRow): Promise<DeliveryRow | undefined> =>
  newestTo(tx, recipient, isApproved);

export const openDraft = (tx: Database, recipient: RecipientRow): Promise<DeliveryRow | undefined> =>
  newestTo(tx, recipient, eq(deliveries.status, 'draft'));

/** Writes a step to the delivery's own history and to the activity log. */
export async function logStep(
  tx: Database,
  who: Actor['name'],
  { firmId, id, recipientName }: Pick<DeliveryRow, 'firmId' | 'id' | 'recipientName'>,
  step: DeliveryStep,
  detail?: string | null,
): Promise<void> {
  await tx.insert(deliveryEvents).values({ firmId, deliveryId: id, step, who, detail });
  await logActivity(tx, { firmId, name: who }, `delivery.${step}`, {
    recipient: recipientName,
    ...(detail && { detail }),
  });
}

export const summaryOf = (row: DeliveryRow): DeliverySummary => ({
  id: row.id,
  recipient_id: row.recipientId,
  recipient: row.recipientName,
  status: row.status,
  author: row.author,
  created_at: row.createdAt.toISOString(),
  approver: row.approver,
  approved_at: row.approvedAt?.toISOString() ?? null,
  sent_at: row.sentAt?.toISOString() ?? null,
  corrects: row.corrects,
  reason: row.reason,
  changes_only: row.changesOnly,
  files: row.files.map(({ format: _format, ...file }) => file),
  changes: row.changes,
  left_out_count: row.leftOutCount,
  downloads: row.downloads,
  last_error: row.lastError,
});

/** Who takes the steps of a sending. */
export const SENDER = 'Data Hub';
