import { and, asc, eq, gt } from 'drizzle-orm';
import type { DataMigration } from '@/db/data-migrations';
import type { Database } from '@/db/database';
import { contributions, imports, records } from '@/db/schema/hub';
import type { ImportPlan } from '@/lib/map/plan';
import type { Contribution } from '@/lib/record/contribution';
import type { Flag } from '@/lib/record/types';
import { fieldOf } from '@/lib/standards/fields';
import { roundingOf } from '../run/printed-rounding';
import { addConversionTerms } from './conversion-terms';

// 0.1.0 held a KID's scenario returns after an entry cost. They are now kept as printed, and raise no question.

const IMPORTS_AT_ONCE = 20;
const CAUSE = 'A KID prints scenario returns after entry costs';

const isHeldForIt = (flag: Flag): boolean => flag.state === 'held' && flag.message.includes(CAUSE);

function migrateContribution(contribution: Contribution, { tables }: ImportPlan): void {
  const { flagged, values, sources, standard, origin } = contribution;
  for (const { fact, outlets } of tables[origin?.table ?? 0]?.columns ?? []) {
    if (!fact?.hold?.includes(CAUSE)) continue;
    for (const { id } of outlets.map(({ target }) => target).filter((target) => target.standard === standard)) {
      const flag = flagged[id];
      if (id in values) sources[id] = { ...sources[id], afterEntryCost: { ...fact.afterEntryCost, accepted: true } };
      if (flag?.state !== 'held') continue;
      delete flagged[id];
      // Another cause before ours means that the return failed its amount. Such a one is left out today.
      if (!fact.hold.startsWith(CAUSE)) continue;
      values[id] = flag.value;
      sources[id] = {
        ...sources[id],
        rounding: roundingOf(fieldOf(standard, id), flag.text, flag.value),
        afterEntryCost: fact.afterEntryCost ?? {},
      };
    }
  }
}

/** The next migration folds each record again, and would keep the held cells that it finds in the old one. */
async function releaseHeld(tx: Database, firmId: string, { isin, standard }: Contribution): Promise<void> {
  const its = and(eq(records.firmId, firmId), eq(records.isin, isin), eq(records.standard, standard));
  const [{ record } = {}] = await tx.select({ record: records.record }).from(records).where(its);
  if (!record) return;
  record.flagged = Object.fromEntries(Object.entries(record.flagged).filter(([, flag]) => !isHeldForIt(flag)));
  await tx.update(records).set({ record }).where(its);
}

async function migrateImport(tx: Database, firmId: string, id: string, plan: ImportPlan): Promise<void> {
  const columns = plan.tables.flatMap((table) => table.columns).filter(({ fact }) => fact?.hold?.includes(CAUSE));
  if (columns.length === 0) return;
  await addConversionTerms(tx, firmId, id, plan);
  const ofImport = and(eq(contributions.firmId, firmId), eq(contributions.importId, id));
  for (const { contribution } of await tx
    .select({ contribution: contributions.contribution })
    .from(contributions)
    .where(ofImport)) {
    // 0.1.0 packed none.
    if (Array.isArray(contribution)) continue;
    migrateContribution(contribution, plan);
    const its = and(
      ofImport,
      eq(contributions.isin, contribution.isin),
      eq(contributions.standard, contribution.standard),
    );
    await tx.update(contributions).set({ contribution }).where(its);
    await releaseHeld(tx, firmId, contribution);
  }
  for (const column of columns) {
    delete column.question;
    if (column.fact) column.fact = { afterEntryCost: {}, ...column.fact, hold: undefined };
  }
  await tx.update(imports).set({ plan }).where(eq(imports.id, id));
}

export const printedScenarios: DataMigration = {
  name: 'printed-scenarios',
  async step(tx, cursor) {
    const { id, firmId, position, plan } = imports;
    const rows = await tx
      .select({ id, firmId, position, plan })
      .from(imports)
      .where(and(eq(imports.format, 'pdf'), gt(position, Number(cursor ?? 0))))
      .orderBy(asc(position))
      .limit(IMPORTS_AT_ONCE);
    for (const row of rows) await migrateImport(tx, row.firmId, row.id, row.plan);
    return rows.at(-1)?.position.toString() ?? null;
  },
};
