import { logActivity } from '@/lib/accounts/activity';
import { markChanged } from '@/lib/store/firm-state';
import { changeImport, importJob, type OnImport } from '../open-import';
import { updateImport, withdraw } from '../stored-import';
import { importsOf, openNext } from './files';

/** Takes back every import of an upload or none, the last first. Gives their number. */
export const undoUploadJob = importJob<OnImport>('undo-upload', (job) =>
  changeImport(job, async (open) => {
    const { actor, tx, tasks } = open;
    const heads = await importsOf(tx, actor.firmId, open.row.uploadId);
    const standing = heads.filter(({ status }) => status !== 'undone').reverse();
    for (const { id } of standing) {
      const { row } = await openNext(open, id);
      await tasks.refold(await withdraw(tx, row));
      await updateImport(tx, row, { status: 'undone' });
      await logActivity(tx, actor, 'import.undo', { file: row.filename });
    }
    await markChanged(tx, actor.firmId, true);
    return standing.length;
  }),
);
