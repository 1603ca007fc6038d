import { asc, eq, gt, sql } from 'drizzle-orm';
import type { DataMigration } from '@/db/data-migrations';
import { type Database, STEADY_PLANS, selectRows } from '@/db/database';
import { imports, scopeChanges } from '@/db/schema/hub';
import { editSource } from '@/lib/record/contribution';
import { upgradeShareClass } from '@/lib/record/upgrade';
import { todayUtc } from '@/lib/standards/calendar';
import { nextPosition, recordStoreOf } from '@/lib/store/database-store';
import { markChanged } from '@/lib/store/firm-state';
import { byIsin } from '@/lib/store/record-store';
import { fullUpdateOf } from '@/lib/store/updates';
import { sourceOf } from '../sources';

// From the records of 0.1.0, in which the last upload won, to records whose values keep their dates.

const IMPORTS_AT_ONCE = 20;
const MOST_ISINS = 200;
/** A batch's histories are in memory together, so a long history makes a batch smaller. */
const MOST_CONTRIBUTIONS = 5000;

export const importSources: DataMigration = {
  name: 'import-sources',
  async step(tx, cursor) {
    const { id, firmId, position, sender, createdAt, plan } = imports;
    const rows = await tx
      .select({ id, firmId, position, sender, createdAt, plan })
      .from(imports)
      .where(gt(position, Number(cursor ?? 0)))
      .orderBy(asc(position))
      .limit(IMPORTS_AT_ONCE);
    for (const row of rows) {
      const source = await sourceOf(tx, row);
      await tx.update(imports).set({ source }).where(eq(id, row.id));
    }
    return rows.at(-1)?.position.toString() ?? null;
  },
};

/** The next ISINs after the cursor, all of one firm. */
async function nextIsins(tx: Database, cursor: string | null): Promise<{ firmId?: string; isins: string[] }> {
  const [lastFirm, lastIsin] = cursor?.split(' ') ?? [];
  const rows = await selectRows<{ firm_id: string; isin: string; entries: number }>(
    tx,
    sql`select f.firm_id, f.isin,
        (select count(*)::int from contributions c where c.firm_id = f.firm_id and c.isin = f.isin) as entries
      from funds f where ${cursor ? sql`(f.firm_id, f.isin) > (${lastFirm}::uuid, ${lastIsin})` : sql`true`}
      order by f.firm_id, f.isin limit ${MOST_ISINS}`,
  );
  const firmId = rows[0]?.firm_id;
  const isins: string[] = [];
  let entries = 0;
  for (const row of rows) {
    if (row.firm_id !== firmId || entries >= MOST_CONTRIBUTIONS) break;
    isins.push(row.isin);
    entries += row.entries;
  }
  return { firmId, isins };
}

export const datedRecords: DataMigration = {
  name: 'dated-records',
  async step(tx, cursor) {
    await tx.execute(sql`select ${STEADY_PLANS}`);
    const { firmId, isins } = await nextIsins(tx, cursor);
    if (!firmId) return null;
    const position = await nextPosition(tx);
    const store = recordStoreOf(tx, firmId, { position, who: 'Upgrade' });
    const stored = byIsin(await store.shareClasses(isins));
    const upgraded = (await store.histories(isins)).flatMap(({ isin, entries }) => {
      const before = stored.get(isin);
      return before ? upgradeShareClass(before, entries, editSource(position, todayUtc())) : [];
    });
    await store.save(
      upgraded.map(({ shareClass, kept }) =>
        fullUpdateOf(
          shareClass,
          kept.map((contribution) => ({ contribution, changes: null })),
        ),
      ),
    );
    const moved = upgraded.flatMap(({ shareClass: { isin }, moved }) => moved.map((it) => ({ firmId, isin, ...it })));
    if (moved.length > 0) await tx.insert(scopeChanges).values(moved);
    await markChanged(tx, firmId, false);
    return `${firmId} ${isins.at(-1)}`;
  },
};
