import { eq, sql } from 'drizzle-orm';
import { changeFirm } from '@/db/database';
import { senders } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import { HubError } from '@/lib/contract/error';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { markChanged } from '@/lib/store/firm-state';
import { addSenders, senderSpelling } from '@/lib/store/senders';
import { changeImportNow } from './open-import';
import { sourceOf } from './sources';
import { updateImport, withIsins } from './stored-import';
import { importSummaryOf } from './views/import';

/** Ranks these senders, highest first, and no others. Imports that have run stay as they are. */
export function saveRanks({ firmId }: Actor, typed: string[]): Promise<void> {
  return changeFirm(firmId, async (tx) => {
    const names = typed.map(await senderSpelling(tx, firmId));
    if (new Set(names).size < names.length) throw new HubError(422, 'A sender is in the list twice.');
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
  return changeImportNow(actor, id, async ({ tx, row, tasks }) => {
    const sender = name ? (await senderSpelling(tx, row.firmId))(name) : null;
    if (sender === row.sender) return importSummaryOf(row);
    await addSenders(tx, row.firmId, [sender]);
    const named = await updateImport(tx, row, { sender, source: await sourceOf(tx, { ...row, sender }) });
    await tasks.refold((await withIsins(tx, row)).isins);
    await markChanged(tx, row.firmId, false);
    return importSummaryOf(named);
  });
}
