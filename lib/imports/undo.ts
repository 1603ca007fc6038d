import { and, eq, gt } from 'drizzle-orm';
import { noteErased } from '@/db/database';
import { contributions, imports } from '@/db/schema/hub';
import { logActivity } from '@/lib/accounts/activity';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { markChanged } from '@/lib/store/firm-state';
import { changeImport, importJob, type OnImport, type OpenImport } from './open-import';
import { updateImport, withdraw } from './stored-import';
import { eraseResult } from './upload-store';
import { importSummaryOf } from './views/import';

async function takeBack({ tx, row, tasks }: OpenImport): Promise<string[]> {
  const isins = await withdraw(tx, row);
  await tasks.refold(isins);
  await markChanged(tx, row.firmId, true);
  return isins;
}

/** The ISINs with a history after an import. Which of them an undone one had is no longer known. */
async function isinsSince({ tx, row }: OpenImport): Promise<string[]> {
  const rows = await tx
    .selectDistinct({ isin: contributions.isin })
    .from(contributions)
    .where(and(eq(contributions.firmId, row.firmId), gt(contributions.position, row.position)));
  return rows.map(({ isin }) => isin).sort();
}

export const undoJob = importJob<OnImport>('undo', (job) =>
  changeImport(job, async (open): Promise<ImportSummary> => {
    const { actor, tx, row } = open;
    if (row.status === 'undone') return importSummaryOf(row);
    await takeBack(open);
    await logActivity(tx, actor, 'import.undo', { file: row.filename });
    return importSummaryOf(await updateImport(tx, row, { status: 'undone' }));
  }),
);

export const eraseJob = importJob<OnImport>('erase', (job) =>
  changeImport(job, async (open) => {
    const { actor, tx, row } = open;
    const isins = await takeBack(open);
    await open.tasks.forget(row.status === 'undone' ? await isinsSince(open) : isins, row.position);
    await tx.delete(imports).where(and(eq(imports.firmId, row.firmId), eq(imports.id, row.id)));
    await eraseResult(tx, row);
    await noteErased();
    await logActivity(tx, actor, 'import.erase', { file: row.filename });
  }),
);
