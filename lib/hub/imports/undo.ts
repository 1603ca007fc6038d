import { and, eq } from 'drizzle-orm';
import { imports } from '@/db/schema/hub';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import type { ImportSummary } from '@/lib/http/schemas/import';
import { markChanged } from '../firm-state';
import { importSummaryOf } from '../views/import';
import { updateImport, withdraw } from './store';
import { changeImport, type Workbench } from './workbench';

async function takeBack({ tx, row, jobs }: Workbench): Promise<void> {
  await jobs.refold(await withdraw(tx, row));
  await markChanged(tx, row.firmId, true);
}

export function undo(actor: Actor, id: string): Promise<ImportSummary> {
  return changeImport(actor, id, async (bench) => {
    const { tx, row } = bench;
    if (row.status === 'undone') return importSummaryOf(row);
    await takeBack(bench);
    await logActivity(tx, actor, 'import.undo', { file: row.filename });
    return importSummaryOf(await updateImport(tx, row, { status: 'undone' }));
  });
}

export function erase(actor: Actor, id: string): Promise<void> {
  return changeImport(actor, id, async (bench) => {
    const { tx, row } = bench;
    await takeBack(bench);
    await tx.delete(imports).where(and(eq(imports.firmId, row.firmId), eq(imports.id, row.id)));
    await logActivity(tx, actor, 'import.erase', { file: row.filename });
  });
}
