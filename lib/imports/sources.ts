import { and, asc, desc, eq, isNotNull, isNull, like, ne, sql } from 'drizzle-orm';
import { type Database, selectRows } from '@/db/database';
import { imports, senders } from '@/db/schema/hub';
import { isSameLayout } from '@/lib/map/choices';
import { columnsOf, type ImportPlan, layoutOf } from '@/lib/map/plan';
import { isRequestSheet } from '@/lib/read/request-sheet';
import type { Source } from '@/lib/record/contribution';
import { universeRows } from '@/lib/store/universe';
import type { ImportRow } from './stored-import';

const LAYOUTS_SEARCHED = 500;

const sourceId = sql<string>`${imports.source}->>'id'`;

/** Files with nearly the same columns are one source, which is known by the position of the first of them. */
async function layoutSourceId(tx: Database, firmId: string, position: number, plan: ImportPlan): Promise<string> {
  const known = await tx
    .selectDistinctOn([sourceId], { id: sourceId, layout: imports.layout })
    .from(imports)
    .where(and(eq(imports.firmId, firmId), isNull(imports.sender), ne(imports.position, position)))
    .orderBy(sourceId, desc(imports.position))
    .limit(LAYOUTS_SEARCHED);
  const own = layoutOf(plan);
  return known.find(({ layout }) => isSameLayout(layout, own))?.id ?? `layout:${position}`;
}

/**
 * Records know a sender by the name that it had at its first import, so renaming it folds nothing again. Whoever then
 * takes that name is told apart by the position of its own first import.
 */
async function senderSourceIds(tx: Database, firmId: string, position: number): Promise<(name: string) => string> {
  const known = await tx
    .selectDistinct({ name: imports.sender, id: sourceId })
    .from(imports)
    .where(and(eq(imports.firmId, firmId), like(sourceId, 'sender:%')));
  const isTaken = (name: string): boolean => known.some(({ id }) => id === `sender:${name}`);
  return (name) =>
    known.find((other) => other.name === name)?.id ??
    (isTaken(name) ? `sender:${name}\n${position}` : `sender:${name}`);
}

/** The senders that the firm ranks above this one. An unranked source stands below all that are ranked. */
async function rankedAbove(tx: Database, firmId: string, sender: string | null): Promise<string[]> {
  const ranked = await tx
    .select({ name: senders.name })
    .from(senders)
    .where(and(eq(senders.firmId, firmId), isNotNull(senders.rank)))
    .orderBy(asc(senders.rank));
  const own = ranked.findIndex(({ name }) => name === sender);
  return ranked.slice(0, own < 0 ? undefined : own).map(({ name }) => name);
}

/** The source of an import that runs under this plan. One that has run before keeps its layout's id. */
export async function sourceOf(
  tx: Database,
  row: Pick<ImportRow, 'firmId' | 'position' | 'sender' | 'createdAt' | 'plan'> & { source?: Source },
): Promise<Source> {
  const { firmId, position, sender, plan } = row;
  const earlierId = row.source?.id.startsWith('layout:') ? row.source.id : undefined;
  const idOf = await senderSourceIds(tx, firmId, position);
  const id = sender ? idOf(sender) : (earlierId ?? (await layoutSourceId(tx, firmId, position, plan)));
  const yieldsTo = (await rankedAbove(tx, firmId, sender)).map(idOf);
  const chosen = columnsOf(plan).flatMap(({ mapping }) => mapping.also);
  return {
    id,
    position,
    day: row.createdAt.toISOString().slice(0, 10),
    ...(yieldsTo.length > 0 && { yieldsTo }),
    ...(chosen.length > 0 && { chosen }),
  };
}

/** The ISINs that users have removed at some time. */
export async function removedIsins(tx: Database, firmId: string): Promise<string[]> {
  const rows = await selectRows<{ isin: string }>(
    tx,
    sql`select distinct json_array_elements_text(settings->'removed') as isin from imports where firm_id = ${firmId}`,
  );
  return rows.map(({ isin }) => isin);
}

/** The ISINs for which this file may begin a record although it is a request sheet: those of the universe. */
export async function expectedIsins(tx: Database, firmId: string, plan: ImportPlan): Promise<string[]> {
  return isRequestSheet(columnsOf(plan)) ? (await universeRows(tx, firmId)).map(({ isin }) => isin) : [];
}
