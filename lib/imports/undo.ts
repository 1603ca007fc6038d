import { and, eq } from 'drizzle-orm';
import { imports } from '@/db/schema/hub';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { markChanged } from '@/lib/store/firm-state';
import { changeImport, type OpenImport } from './open-import';
import { updateImport, withdraw } from './stored-import';
import { importSummaryOf } from './views/import';

async function takeBack({ tx, row, tasks }: OpenImport): Promise<void> {
  await tasks.refold(await withdraw(tx, row));
  await markChanged(tx, row.firmId, true);
}

export function undo(actor: Actor, id: string): Promise<ImportSummary> {
  return changeImport(actor, id, async (open) => {
    const { tx, row } = open;
    if (row.status === 'undone') return importSummaryOf(row);
    await takeBack(open);
    await logActivity(tx, actor, 'import.undo', { file: row.filename });
    return importSummaryOf(await updateImport(tx, row, { status: 'undone' }));
  });
}

export function erase(actor: Actor, id: string): Promise<void> {
  return changeImport(actor, id, async (open) => {
    const { tx, row } = open;
    await takeBack(open);
    await tx.delete(imports).where(and(eq(imports.firmId, row.firmId), eq(imports.id, row.id)));
    await logActivity(tx, actor, 'import.erase', { file: row.filename });
  });
}
