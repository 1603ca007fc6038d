import { and, eq, gt, inArray } from 'drizzle-orm';
import { type Database, inFirm, noteErased } from '@/db/database';
import { contributions, imports } from '@/db/schema/hub';
import { logActivity } from '@/lib/accounts/activity';
import type { RunningJob } from '@/lib/jobs/kind';
import { type LeasedWorker, withWorker } from '@/lib/jobs/with-worker';
import { markChanged } from '@/lib/store/firm-state';
import { handOn } from '@/lib/store/set-aside';
import { makeChange } from '@/lib/store/staged-change';
import { eraseQuotes } from './erase-quotes';
import { authorOf, haveManyIsins, importJob, type OnImport, workFor } from './open-import';
import { findImport, type ImportHead, isinsOf } from './stored-import';
import type { ImportTasks } from './tasks';
import { eraseResult } from './upload-store';
import { importSummaryOf } from './views/import';

/** Takes back those of these imports that stand, as one change. They must be in their order. */
export async function undoImports(
  job: RunningJob<OnImport>,
  heads: ImportHead[],
  resultOf: (tx: Database, undone: number) => Promise<unknown>,
): Promise<void> {
  const { actor, lease } = job;
  const { firmId } = actor;
  const standing = heads.filter(({ status }) => status !== 'undone');
  const finish = async (tx: Database): Promise<void> => job.finish(tx, await resultOf(tx, standing.length));
  const [last, withdrawn] = [standing.at(-1), standing.map(({ id }) => id)];
  if (!last) return inFirm(firmId, finish);
  return withWorker(
    ({ tasks, use }: LeasedWorker<ImportTasks>) =>
      makeChange(firmId, lease, {
        isLarge: haveManyIsins(standing),
        begin: async (tx) => ({ author: authorOf(last), withdrawn, isins: await isinsOf(tx, firmId, withdrawn) }),
        work(store, { isins }) {
          use(store);
          return tasks.refold(isins);
        },
        async commit(tx) {
          await tx.update(imports).set({ status: 'undone' }).where(inArray(imports.id, withdrawn));
          await markChanged(tx, firmId, true);
          for (const { filename } of standing.toReversed())
            await logActivity(tx, actor, 'import.undo', { file: filename });
          await finish(tx);
        },
      }),
    workFor(job),
  );
}

export const undoJob = importJob<OnImport>('undo', async (job) => {
  const { firmId } = job.actor;
  const found = await inFirm(firmId, (tx) => findImport(tx, firmId, job.input.id));
  await undoImports(job, [found], async (tx) => importSummaryOf(await findImport(tx, firmId, found.id)));
});

/** The ISINs with a history after an import. Which of them an undone one had is no longer known. */
async function isinsSince(tx: Database, { firmId, position }: ImportHead): Promise<string[]> {
  const rows = await tx
    .selectDistinct({ isin: contributions.isin })
    .from(contributions)
    .where(and(eq(contributions.firmId, firmId), gt(contributions.position, position)));
  return rows.map(({ isin }) => isin).sort();
}

export const eraseJob = importJob<OnImport>('erase', async (job) => {
  const { actor, input, lease } = job;
  const { firmId } = actor;
  const row = await inFirm(firmId, (tx) => findImport(tx, firmId, input.id));
  const isUndone = row.status === 'undone';
  return withWorker(
    ({ tasks, use }: LeasedWorker<ImportTasks>) =>
      makeChange(firmId, lease, {
        isLarge: isUndone || haveManyIsins([row]),
        begin: async (tx) => ({
          author: authorOf(row),
          withdrawn: [row.id],
          isins: await (isUndone ? isinsSince(tx, row) : isinsOf(tx, firmId, [row.id])),
        }),
        work(store, { isins }) {
          use(store);
          return tasks.forget(isins, row.position);
        },
        async commit(tx, { isins }) {
          await markChanged(tx, firmId, true);
          await handOn(tx, row);
          await tx.delete(imports).where(and(eq(imports.firmId, firmId), eq(imports.id, row.id)));
          await eraseResult(tx, row);
          await eraseQuotes(tx, row, isins);
          await noteErased();
          await logActivity(tx, actor, 'import.erase', { file: row.filename });
          await job.finish(tx);
        },
      }),
    workFor(job),
  );
});
