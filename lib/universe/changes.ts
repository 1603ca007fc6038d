import { and, asc, eq, sql } from 'drizzle-orm';
import { readFirm } from '@/db/database';
import { contributions, funds } from '@/db/schema/hub';
import { universe } from '@/db/schema/universe';
import type { Actor } from '@/lib/accounts/authorize';
import type { UniverseChanges } from '@/lib/contract/endpoints/universe';
import { changeView } from '@/lib/imports/changes';
import { findImport } from '@/lib/imports/stored-import';
import { idsIn } from '@/lib/record/groups';
import { fieldOf } from '@/lib/standards/fields';
import { perStandard } from '@/lib/standards/standards';
import { DATA_TYPE_OF } from '@/lib/standards/types';
import { TOPICS, type Topic } from '@/lib/standards/watched';
import { fundOfUniverse } from '@/lib/store/universe';

/** Reference dates move with every file, and call for no action. A closing date does. */
const TOPIC_OF = perStandard((standard) => {
  const entries = TOPICS.flatMap((topic) =>
    idsIn(standard, standard.checks.watched?.[topic])
      .filter((id) => topic === 'closure' || fieldOf(standard.id, id).type !== 'date')
      .map((id) => [id, topic] as const),
  );
  return new Map(entries.reverse());
});

/** What an import changed inside the universe that a distributor must act on, by topic and then by ISIN. */
export async function changesForUs(
  { firmId }: Actor,
  id: string,
  { limit, offset }: { limit: number; offset: number },
): Promise<UniverseChanges> {
  const { isin, standard, changes } = contributions;
  const changed = await readFirm(firmId, async (tx) => {
    const row = await findImport(tx, firmId, id);
    return tx
      .select({ isin, standard, changes, reference: universe.reference, name: funds.name })
      .from(contributions)
      .innerJoin(universe, and(eq(universe.firmId, contributions.firmId), eq(universe.isin, isin)))
      .innerJoin(funds, fundOfUniverse)
      .where(
        and(
          eq(contributions.firmId, firmId),
          eq(contributions.importId, row.id),
          sql`json_array_length(${changes}) > 0`,
        ),
      )
      .orderBy(asc(isin), asc(standard));
  });
  const found = TOPICS.flatMap((topic) =>
    changed.flatMap((entry) => {
      const own = entry.changes?.filter(
        (change) => TOPIC_OF[entry.standard].get(fieldOf(entry.standard, change.id).baseId) === topic,
      );
      return own?.length ? { ...entry, topic, changes: own } : [];
    }),
  );
  const isinsWith = (topic: Topic): number =>
    new Set(found.flatMap((entry) => (entry.topic === topic ? entry.isin : []))).size;
  return {
    rows: found.slice(offset, offset + limit).map(({ name, standard, changes, ...entry }) => ({
      ...entry,
      fund_name: name,
      data_type: DATA_TYPE_OF[standard],
      changes: changes.map((change) => changeView(standard, change)),
    })),
    total: found.length,
    isins: Object.fromEntries(TOPICS.map((topic) => [topic, isinsWith(topic)])) as Record<Topic, number>,
  };
}
