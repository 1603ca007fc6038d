import { and, countDistinct, desc, eq, isNotNull, max, sql } from 'drizzle-orm';
import { type Database, inFirm, readFirm, selectRows } from '@/db/database';
import { imports, senders } from '@/db/schema/hub';
import { type Owed, type Tally, universe, universeState } from '@/db/schema/universe';
import type { Actor } from '@/lib/accounts/authorize';
import type { Chasing, ChasingRow } from '@/lib/contract/endpoints/chasing';
import type { Frequency } from '@/lib/contract/schemas/sender';
import { auditStamp } from '@/lib/imports/stored-import';
import { todayUtc } from '@/lib/standards/calendar';
import { BASE_STANDARD } from '@/lib/standards/registry';
import type { StandardId } from '@/lib/standards/types';
import { senderKey } from '@/lib/store/senders';
import { universeStateOf } from '@/lib/store/universe';
import { monthsBefore, owedIn } from './owed';

const DAY_MS = 86_400_000;

/** The most days between two files. A daily sender may pause for a weekend. */
const DAYS_ALLOWED: Record<Frequency, number> = {
  daily: 3,
  weekly: 7,
  monthly: 31,
  quarterly: 92,
  half_yearly: 184,
  yearly: 366,
};

export const isOverdue = (frequency: Frequency | null, lastFile: Date | undefined, now: Date): boolean =>
  frequency !== null && (!lastFile || Math.floor((+now - +lastFile) / DAY_MS) > DAYS_ALLOWED[frequency]);

/** Counting reads a record for each ISIN, so the counts are kept until the data, the universe or the day changes. */
async function talliesOf(firmId: string, standard: StandardId): Promise<{ rows: Tally[]; months: number }> {
  const { rows, months, tallies } = await readFirm(firmId, async (tx) => {
    const { revision, size, ageLimitMonths: months, tallies } = await universeStateOf(tx, firmId);
    const stamp = `${await auditStamp(tx, firmId)} ${revision} ${months}`;
    const kept = tallies?.[standard];
    if (size === 0) return { rows: [], months };
    if (kept?.stamp === stamp) return { rows: kept.rows, months };
    const rows = await selectRows<Tally>(
      tx,
      sql`select ${universe.sender}, ${owedIn(standard, monthsBefore(todayUtc(), months))} as owed, count(*)::int as isins
        from ${universe} where ${eq(universe.firmId, firmId)} group by 1, 2`,
    );
    return { rows, months, tallies: { ...tallies, [standard]: { stamp, rows } } };
  });
  if (tallies)
    await inFirm(firmId, (tx) => tx.update(universeState).set({ tallies }).where(eq(universeState.firmId, firmId)));
  return { rows, months };
}

async function lastFiles(
  tx: Database,
  firmId: string,
  standard: StandardId,
): Promise<Map<string, { filename: string; at: Date }>> {
  const { sender, filename, createdAt: at, position } = imports;
  const rows = await tx
    .selectDistinctOn([sender], { sender, filename, at })
    .from(imports)
    .where(
      and(eq(imports.firmId, firmId), isNotNull(sender), eq(imports.standard, standard), eq(imports.status, 'applied')),
    )
    .orderBy(sender, desc(position));
  return new Map(rows.sort((a, b) => +a.at - +b.at).map((row) => [senderKey(row.sender ?? ''), row]));
}

export async function chasingOf({ firmId }: Actor, standard: StandardId): Promise<Chasing> {
  const { rows: tallies, months } = await talliesOf(firmId, standard);
  const [known, files] = await inFirm(
    firmId,
    async (tx) =>
      [
        await tx.select().from(senders).where(eq(senders.firmId, firmId)),
        await lastFiles(tx, firmId, standard),
      ] as const,
  );
  const byName = new Map(known.map((record) => [record.name, record]));
  const bySender = new Map<string | null, Partial<Record<Owed, number>>>();
  for (const { sender, owed, isins } of tallies) bySender.set(sender, { ...bySender.get(sender), [owed]: isins });

  const rows = [...bySender].map(([sender, counts]): ChasingRow => {
    const { absent = 0, faulty = 0, stale = 0, faulty_and_stale: both = 0, current = 0 } = counts;
    const { contacts = [], frequency = null, chased } = byName.get(sender ?? '') ?? {};
    const file = files.get(senderKey(sender ?? ''));
    return {
      sender,
      isins: absent + faulty + stale + both + current,
      absent,
      faulty: faulty + both,
      stale: stale + both,
      current,
      contacts,
      frequency,
      last_file: file ? { filename: file.filename, uploaded_at: file.at.toISOString() } : null,
      overdue: isOverdue(frequency, file?.at, new Date()),
      last_chased: chased?.[standard] ?? null,
    };
  });
  const owing = ({ isins, current }: ChasingRow): number => isins - current;
  rows.sort((a, b) => owing(b) - owing(a) || (a.sender ?? '').localeCompare(b.sender ?? ''));
  return { rows, total: rows.length, age_limit_months: months };
}

export async function saveAgeLimit({ firmId }: Actor, ageLimitMonths: number): Promise<void> {
  await inFirm(firmId, (tx) =>
    tx
      .insert(universeState)
      .values({ firmId, ageLimitMonths })
      .onConflictDoUpdate({ target: universeState.firmId, set: { ageLimitMonths } }),
  );
}

/** The standard in which most senders have sent files, with which the page opens. */
export async function mostChasedStandard({ firmId }: Actor): Promise<StandardId> {
  const [most] = await inFirm(firmId, (tx) =>
    tx
      .select({ standard: imports.standard })
      .from(imports)
      .where(and(eq(imports.firmId, firmId), eq(imports.status, 'applied')))
      .groupBy(imports.standard)
      .orderBy(desc(countDistinct(imports.sender)), desc(max(imports.position)))
      .limit(1),
  );
  return most?.standard ?? BASE_STANDARD.id;
}
