import { and, desc, eq, isNotNull } from 'drizzle-orm';
import { type Database, readFirm } from '@/db/database';
import { deliveries, deliveryRows } from '@/db/schema/deliveries';
import type { Actor } from '@/lib/accounts/authorize';
import { isRate } from '@/lib/check/wording';
import type { ToldDelivery, ToldValue } from '@/lib/contract/endpoints/deliveries';
import { HubError } from '@/lib/contract/error';
import type { ValueChange } from '@/lib/contract/schemas/delivery';
import type { Values } from '@/lib/standards/conditions';
import { recordStoreOf } from '@/lib/store/database-store';
import { hasRowsWhere } from './archive';
import { compareRows, isCorrection, isRateIn, topicOf } from './draft/compare';
import { type FileForm, fileRows, refOf } from './draft/file-rows';
import { rowsInLine, ToldRows } from './draft/told-rows';
import { holdsIsin, loadTold } from './frozen';
import { type DeliveryRow, findDelivery, isApproved, selectDeliveries, summaryOf } from './stored';

interface Said {
  key: string;
  form: FileForm;
  rows: Values[];
}

/** The ISIN's rows in each of the delivery's files that held it. */
async function saidAbout(tx: Database, delivery: DeliveryRow, isin: string, keys?: string[]): Promise<Said[]> {
  const batches = await loadTold(tx, delivery, holdsIsin(isin));
  return batches
    .filter(({ key }) => keys?.includes(key) ?? true)
    .map((batch) => ({
      key: batch.key,
      form: delivery.forms[batch.key] as FileForm,
      rows: rowsInLine(new ToldRows([batch]).lineOf(isin) ?? '[]'),
    }));
}

/** Without repeats, which two files of one standard would give. */
const distinct = <T>(items: T[]): T[] => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];

/** The ISIN is compared even if it is not Ready now: the recipient still has what it was sent. */
async function correctedSince(
  tx: Database,
  firmId: string,
  isin: string,
  { form, rows }: Said,
): Promise<ValueChange[]> {
  const file = fileRows({ ...form, scope: 'with_data' });
  const now: Values[] = [];
  await file.read(recordStoreOf(tx, firmId), { isins: [isin] }, (batch) => now.push(...batch));
  return compareRows(file, rows, now)
    .filter((change) => isCorrection(file, change))
    .map((change) => {
      const { id, row, before, after } = change;
      return { field: refOf(file.field(id)), row, before, after, is_rate: isRateIn(file.field(id), change) };
    });
}

/** For each recipient and file, the last delivery that held the ISIN counts. */
async function toCorrect(tx: Database, firmId: string, isin: string): Promise<ToldDelivery[]> {
  const lastOnes = await tx
    .selectDistinctOn([deliveries.recipientId, deliveryRows.key], { id: deliveries.id, key: deliveryRows.key })
    .from(deliveryRows)
    .innerJoin(deliveries, eq(deliveries.id, deliveryRows.deliveryId))
    .where(and(eq(deliveryRows.firmId, firmId), holdsIsin(isin), isApproved, isNotNull(deliveries.recipientId)))
    .orderBy(deliveries.recipientId, deliveryRows.key, desc(deliveries.approvedAt));
  const found: ToldDelivery[] = [];
  for (const id of new Set(lastOnes.map((last) => last.id))) {
    const delivery = await findDelivery(tx, firmId, id);
    const keys = lastOnes.filter((last) => last.id === id).map(({ key }) => key);
    const wrong: ValueChange[] = [];
    for (const said of await saidAbout(tx, delivery, isin, keys))
      wrong.push(...(await correctedSince(tx, firmId, isin, said)));
    if (wrong.length > 0) found.push({ ...summaryOf(delivery), wrong: distinct(wrong) });
  }
  return found;
}

/** The ISIN may have been removed since. */
export function whoWasTold(
  { firmId }: Actor,
  isin: string,
  page: { limit: number; offset: number },
): Promise<{ rows: ToldDelivery[]; total: number; to_correct: ToldDelivery[] }> {
  const where = and(eq(deliveries.firmId, firmId), isApproved, hasRowsWhere(firmId, holdsIsin(isin)));
  return readFirm(firmId, async (tx) => {
    const to_correct = await toCorrect(tx, firmId, isin);
    const rows = (await selectDeliveries(tx, firmId, where, page)).map(
      (row) => to_correct.find(({ id }) => id === row.id) ?? { ...summaryOf(row), wrong: [] },
    );
    return { rows, total: await tx.$count(deliveries, where), to_correct };
  });
}

/** Fees and risk classes come first. */
export function whatWasTold(
  { firmId }: Actor,
  isin: string,
  id: string,
): Promise<{ rows: ToldValue[]; total: number }> {
  return readFirm(firmId, async (tx) => {
    const files = await saidAbout(tx, await findDelivery(tx, firmId, id), isin);
    if (files.length === 0) throw new HubError(404, `That delivery does not hold ${isin}.`);
    const cells = files.flatMap(({ form, rows }) => {
      const file = fileRows(form);
      return rows.flatMap((values) =>
        Object.entries(values)
          .filter(([, value]) => value !== '')
          .sort(([a], [b]) => a.localeCompare(b))
          .map(([cell, value]) => ({
            field: file.field(cell),
            row: rows.length > 1 ? file.nameOf(values) : '',
            value,
            values,
          })),
      );
    });
    const isOther = ({ field }: (typeof cells)[number]): number => Number(topicOf(field) === 'other');
    const rows = distinct(
      cells
        .sort((a, b) => isOther(a) - isOther(b))
        .map(({ field, row, value, values }) => ({
          field: refOf(field),
          row,
          value,
          is_rate: isRate(field, values),
        })),
    );
    return { rows, total: rows.length };
  });
}
