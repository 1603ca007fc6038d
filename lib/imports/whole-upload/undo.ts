import { inFirm } from '@/db/database';
import { importJob, type OnImport } from '../open-import';
import { findImport } from '../stored-import';
import { undoImports } from '../undo';
import { importsOf } from './files';

/** Takes back every import of an upload or none. Gives their number. */
export const undoUploadJob = importJob<OnImport>('undo-upload', async (job) => {
  const { firmId } = job.actor;
  const heads = await inFirm(firmId, async (tx) =>
    importsOf(tx, firmId, (await findImport(tx, firmId, job.input.id)).uploadId),
  );
  await undoImports(job, heads, async (_tx, undone) => undone);
});
