import { and, asc, count, eq, isNull, not, or, type SQL, sql } from 'drizzle-orm';
import { type Database, readFirm, selectRows } from '@/db/database';
import { funds, records } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { Gaps } from '@/lib/contract/endpoints/gaps';
import type { Selection } from '@/lib/contract/schemas/selection';
import { DATA_TYPE_OF, type StandardId } from '@/lib/standards/types';
import { stateOf } from '@/lib/store/firm-state';
import { blockersToday, isBegun, isClosedToday, isReadyToday, recordOfFund } from '@/lib/store/sql';
import { absentIsins, isSelected } from './selection';
import { listedStandards } from './standards-in-use';
import { gapOf } from './views/fields';

const OFFERED_AT_ONCE = 1000;

type Readiness = Gaps['standards'][number];

async function lackingDefaults(
  tx: Database,
  firmId: string,
  standard: StandardId,
  isOpen: SQL | undefined,
): Promise<Readiness['lacking_defaults']> {
  const { defaults } = await stateOf(tx, firmId);
  const ids = defaults.filter(({ field }) => field.standard === standard).map(({ field }) => field.id);
  if (ids.length === 0) return { isins: [], total: 0 };
  const rows = await tx
    .select({ isin: funds.isin, total: sql`count(*) over ()`.mapWith(Number) })
    .from(funds)
    .leftJoin(records, and(recordOfFund, eq(records.standard, standard)))
    .where(
      and(
        isOpen,
        or(isNull(records.isin), not(isBegun), sql`${blockersToday} && string_to_array(${ids.join(' ')}, ' ')`),
      ),
    )
    .orderBy(asc(funds.isin))
    .limit(OFFERED_AT_ONCE);
  return { isins: rows.map(({ isin }) => isin), total: rows[0]?.total ?? 0 };
}

export function gapsOf({ firmId }: Actor, selection: Selection): Promise<Gaps> {
  return readFirm(firmId, async (tx) => {
    const isOwn = await isSelected(tx, firmId, selection);
    const isOpen = and(isOwn, not(isClosedToday));
    const absent = (await absentIsins(tx, firmId, selection)).length;
    const [open, closed] = [await tx.$count(funds, isOpen), await tx.$count(funds, and(isOwn, isClosedToday))];
    const readinesses = await tx
      .select({ standard: records.standard, ready: sql<boolean>`${isReadyToday}`, isins: count() })
      .from(funds)
      .innerJoin(records, and(recordOfFund, isBegun))
      .where(isOpen)
      .groupBy(sql`1, 2`);
    const blockers = await selectRows<{ standard: StandardId; id: string; isins: number }>(
      tx,
      sql`select ${records.standard}, id, count(*)::int as isins
        from ${funds} join ${records} on ${recordOfFund}, unnest(${blockersToday}) as id
        where ${isOpen} group by 1, 2 order by 3 desc, 2`,
    );
    const standards: Readiness[] = [];
    for (const { id: standard } of await listedStandards(tx, firmId)) {
      const countOf = (ready: boolean): number =>
        readinesses.find((row) => row.standard === standard && row.ready === ready)?.isins ?? 0;
      standards.push({
        data_type: DATA_TYPE_OF[standard],
        ready: countOf(true),
        not_ready: countOf(false),
        no_data: open + absent - countOf(true) - countOf(false),
        fields: blockers.filter((row) => row.standard === standard).map((row) => gapOf(row, row.isins)),
        lacking_defaults: await lackingDefaults(tx, firmId, standard, isOpen),
      });
    }
    return { standards, closed };
  });
}
