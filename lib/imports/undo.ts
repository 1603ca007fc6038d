import { and, eq, gt } from 'drizzle-orm';
import { inFirm, noteErased } from '@/db/database';
import { contributions, imports } from '@/db/schema/hub';
import { logActivity } from '@/lib/accounts/activity';
import { type LeasedWorker, withWorker } from '@/lib/jobs/with-worker';
import { markChanged } from '@/lib/store/firm-state';
import { handOn } from '@/lib/store/set-aside';
import { makeChange } from '@/lib/store/staged-change';
import { eraseQuotes } from './erase-quotes';
import { changeImport, importJob, type OnImport, type OpenImport, workFor } from './open-import';
import { findImport, updateImport, withdraw, withIsins } from './stored-import';
import type { ImportTasks } from './tasks';
import { eraseResult } from './upload-store';
import { importSummaryOf } from './views/import';

/** Their histories may be long, so more than these are folded again in a draft. */
const FEW_ISINS = 20;

/** The ISINs with a history after an import. Which of them an undone one had is no longer known. */
async function isinsSince({ tx, row }: OpenImport): Promise<string[]> {
  const rows = await tx
    .selectDistinct({ isin: contributions.isin })
    .from(contributions)
    .where(and(eq(contributions.firmId, row.firmId), gt(contributions.position, row.position)));
  return rows.map(({ isin }) => isin).sort();
}

export const undoJob = importJob<OnImport>('undo', async (job) => {
  const { actor, input, lease } = job;
  const { firmId } = actor;
  const found = await inFirm(firmId, (tx) => findImport(tx, firmId, input.id));
  if (found.status === 'undone') return inFirm(firmId, (tx) => job.finish(tx, importSummaryOf(found)));
  return withWorker(
    ({ tasks, use }: LeasedWorker<ImportTasks>) =>
      makeChange(firmId, lease, {
        isLarge: found.counts.isins > FEW_ISINS,
        without: found.id,
        begin: async (tx) => ({
          ...(await withIsins(tx, found)),
          author: { position: found.position, importId: found.id },
        }),
        work(store, { isins }) {
          use(store);
          return tasks.refold(isins);
        },
        async commit(tx) {
          const row = await findImport(tx, firmId, found.id);
          await withdraw(tx, row);
          await markChanged(tx, firmId, true);
          await logActivity(tx, actor, 'import.undo', { file: row.filename });
          await job.finish(tx, importSummaryOf(await updateImport(tx, row, { status: 'undone' })));
        },
      }),
    workFor(job),
  );
});

export const eraseJob = importJob<OnImport>('erase', (job) =>
  changeImport(job, async (open) => {
    const { actor, tx, row } = open;
    const isins = row.status === 'undone' ? await isinsSince(open) : await withdraw(tx, row);
    await open.tasks.forget(isins, row.position);
    await markChanged(tx, row.firmId, true);
    await handOn(tx, row);
    await tx.delete(imports).where(and(eq(imports.firmId, row.firmId), eq(imports.id, row.id)));
    await eraseResult(tx, row);
    await eraseQuotes(tx, row, isins);
    await noteErased();
    await logActivity(tx, actor, 'import.erase', { file: row.filename });
  }),
);
