import { changeFirm, type Database, readFirm } from '@/db/database';
import type { Actor } from '@/lib/accounts/authorize';
import { HubError } from '@/lib/http/error';
import { Refusal } from '@/lib/read/refusal';
import { inTurn } from '@/lib/runtime/turns';
import { type LeasedWorker, withWorker } from '@/lib/worker/with-worker';
import { wireLedger } from '../ledger';
import { findImport, type ImportRow } from './store';

/** A stored import, with a transaction and a worker that reaches the firm's data through it. */
export interface Workbench extends LeasedWorker {
  actor: Actor;
  tx: Database;
  row: ImportRow;
}

/** Once a file is stored, a refusal is no longer one file's result among others but the answer to the request. */
export function asUnprocessable(error: unknown): never {
  throw error instanceof Refusal ? new HubError(422, error.message) : error;
}

function onImport<T>(
  transaction: typeof readFirm,
  actor: Actor,
  id: string,
  work: (bench: Workbench) => Promise<T>,
): Promise<T> {
  const { firmId } = actor;
  return withWorker(
    (worker) =>
      transaction(firmId, async (tx) => {
        const row = await findImport(tx, firmId, id);
        worker.use(wireLedger(tx, firmId, { position: row.position, importId: row.id }));
        return work({ ...worker, actor, tx, row });
      }),
    { firmId },
  ).catch(asUnprocessable);
}

export const readImport = <T>(actor: Actor, id: string, work: (bench: Workbench) => Promise<T>): Promise<T> =>
  onImport(readFirm, actor, id, work);

/** A firm's imports run one after another anyway. Those that wait here hold neither a worker nor their file's bytes. */
export const inImportQueue = <T>({ firmId }: Actor, work: () => Promise<T>): Promise<T> =>
  inTurn(`imports of ${firmId}`, 1, work);

/** Under the firm's lock, and all or nothing. */
export const changeImport = <T>(actor: Actor, id: string, work: (bench: Workbench) => Promise<T>): Promise<T> =>
  inImportQueue(actor, () => onImport(changeFirm, actor, id, work));
