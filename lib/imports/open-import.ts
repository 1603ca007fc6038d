import { changeFirm, type Database, readFirm } from '@/db/database';
import type { Actor } from '@/lib/accounts/authorize';
import { asUnprocessable } from '@/lib/jobs/unprocessable';
import { type LeasedWorker, withWorker } from '@/lib/jobs/with-worker';
import { inTurn } from '@/lib/runtime/turns';
import { wireStore } from '@/lib/store/database-store';
import { findImport, type ImportRow } from './stored-import';
import type { ImportTasks } from './tasks';

/** A stored import, with a transaction and a worker that reaches the firm's data through it. */
export interface OpenImport extends LeasedWorker<ImportTasks> {
  actor: Actor;
  tx: Database;
  row: ImportRow;
}

function onImport<T>(
  transaction: typeof readFirm,
  actor: Actor,
  id: string,
  work: (open: OpenImport) => Promise<T>,
): Promise<T> {
  const { firmId } = actor;
  return withWorker(
    (worker: LeasedWorker<ImportTasks>) =>
      transaction(firmId, async (tx) => {
        const row = await findImport(tx, firmId, id);
        worker.use(wireStore(tx, firmId, { position: row.position, importId: row.id }));
        return work({ ...worker, actor, tx, row });
      }),
    { firmId },
  ).catch(asUnprocessable);
}

export const readImport = <T>(actor: Actor, id: string, work: (open: OpenImport) => Promise<T>): Promise<T> =>
  onImport(readFirm, actor, id, work);

/** A firm's imports run one after another anyway. Those that wait here hold neither a worker nor their file's bytes. */
export const inImportQueue = <T>({ firmId }: Actor, work: () => Promise<T>): Promise<T> =>
  inTurn(`imports of ${firmId}`, 1, work);

/** Under the firm's lock, and all or nothing. */
export const changeImport = <T>(actor: Actor, id: string, work: (open: OpenImport) => Promise<T>): Promise<T> =>
  inImportQueue(actor, () => onImport(changeFirm, actor, id, work));
