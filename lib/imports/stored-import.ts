import { and, asc, eq, getTableColumns, inArray } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { contributions, imports } from '@/db/schema/hub';
import { HubError } from '@/lib/contract/error';
import { todayUtc } from '@/lib/standards/calendar';
import { stateOf } from '@/lib/store/firm-state';
import { hasId } from '@/lib/store/sql';
import type { StoredImport } from './review/contributed';

export type ImportRow = typeof imports.$inferSelect;

const { settings, plan, rejected, audit, layout, places, dictionary, ...head } = getTableColumns(imports);

/** An import's columns but for the large ones, for lists. */
export const IMPORT_HEAD = head;
export type ImportHead = Pick<ImportRow, keyof typeof head>;

export async function findImport(tx: Database, firmId: string, id: string): Promise<ImportRow> {
  const [row] = await tx
    .select()
    .from(imports)
    .where(and(eq(imports.firmId, firmId), hasId(imports.id, id)));
  if (!row) throw new HubError(404, 'There is no such import.');
  return row;
}

export async function updateImport(tx: Database, row: ImportRow, set: Partial<ImportRow>): Promise<ImportRow> {
  await tx
    .update(imports)
    .set(set)
    .where(and(eq(imports.firmId, row.firmId), eq(imports.id, row.id)));
  return { ...row, ...set };
}

/** The ISINs that these imports contribute to, in order. */
export async function isinsOf(tx: Database, firmId: string, importIds: string[]): Promise<string[]> {
  const rows = await tx
    .selectDistinct({ isin: contributions.isin })
    .from(contributions)
    .where(and(eq(contributions.firmId, firmId), inArray(contributions.importId, importIds)))
    .orderBy(asc(contributions.isin));
  return rows.map(({ isin }) => isin);
}

export const withIsins = async (
  tx: Database,
  { id, firmId }: Pick<ImportHead, 'id' | 'firmId'>,
): Promise<StoredImport> => ({
  id,
  isins: await isinsOf(tx, firmId, [id]),
});

/** An audit holds until the firm's data changes, or the day does. */
export const auditStamp = async (tx: Database, firmId: string): Promise<string> =>
  `${(await stateOf(tx, firmId)).revision} ${todayUtc()}`;
