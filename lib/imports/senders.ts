import { and, count, eq, isNotNull, max, sql } from 'drizzle-orm';
import { changeFirm, inFirm } from '@/db/database';
import { imports, senders } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import { HubError } from '@/lib/contract/error';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { markChanged } from '@/lib/store/firm-state';
import { changeImportNow } from './open-import';
import { sourceOf } from './sources';
import { updateImport, withIsins } from './stored-import';
import { importSummaryOf } from './views/import';

interface Sender {
  sender: string;
  last_delivered_at: string;
  imports: number;
  rank: number | null;
}

export async function sendersOf({ firmId }: Actor): Promise<{ rows: Sender[] }> {
  const found = await inFirm(firmId, (tx) =>
    tx
      .select({ sender: imports.sender, last: max(imports.createdAt), imports: count(), rank: senders.rank })
      .from(imports)
      .leftJoin(senders, and(eq(senders.firmId, firmId), eq(senders.name, imports.sender)))
      .where(and(eq(imports.firmId, firmId), isNotNull(imports.sender), eq(imports.status, 'applied')))
      .groupBy(imports.sender, senders.rank)
      .orderBy(imports.sender),
  );
  return {
    rows: found.flatMap(({ sender, last, ...rest }) =>
      sender && last ? { sender, last_delivered_at: last.toISOString(), ...rest } : [],
    ),
  };
}

/** Ranks these senders, highest first, and no others. Imports that have run stay as they are. */
export function saveRanks({ firmId }: Actor, names: string[]): Promise<void> {
  if (new Set(names).size < names.length) throw new HubError(422, 'A sender is in the list twice.');
  return changeFirm(firmId, async (tx) => {
    await tx.update(senders).set({ rank: null }).where(eq(senders.firmId, firmId));
    if (names.length === 0) return;
    await tx
      .insert(senders)
      .values(names.map((name, index) => ({ firmId, name, rank: index + 1 })))
      .onConflictDoUpdate({ target: [senders.firmId, senders.name], set: { rank: sql`excluded.rank` } });
  });
}

/** A sender is a source, so the import's ISINs are folded again under its new one. */
export function setSender(actor: Actor, id: string, name: string | null): Promise<ImportSummary> {
  const sender = name || null;
  return changeImportNow(actor, id, async ({ tx, row, tasks }) => {
    if (sender === row.sender) return importSummaryOf(row);
    const named = await updateImport(tx, row, { sender, source: await sourceOf(tx, { ...row, sender }) });
    await tasks.refold((await withIsins(tx, row)).isins);
    await markChanged(tx, row.firmId, false);
    return importSummaryOf(named);
  });
}
