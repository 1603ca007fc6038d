import { changeFirm, type Database, inFirm, readFirmAtLength } from '@/db/database';
import type { Actor } from '@/lib/accounts/authorize';
import type { UploadProgress } from '@/lib/contract/endpoints/uploads';
import type { JobKind, RunningJob } from '@/lib/jobs/kind';
import type { JobRow } from '@/lib/jobs/lines';
import { enqueue } from '@/lib/jobs/queue';
import { asUnprocessable } from '@/lib/jobs/unprocessable';
import { type LeasedWorker, type WorkerOptions, withWorker } from '@/lib/jobs/with-worker';
import { wireStore } from '@/lib/store/database-store';
import { type Authorship, discardLeftDrafts } from '@/lib/store/draft';
import { IMPORT_LINE } from './jobs';
import { findImport, type ImportHead, type ImportRow } from './stored-import';
import type { ImportTasks } from './tasks';

/** A stored import, with a transaction and a worker that reaches the firm's data through it. */
export interface OpenImport extends LeasedWorker<ImportTasks> {
  actor: Actor;
  tx: Database;
  row: ImportRow;
}

/** The input of a job on a stored import. */
export type OnImport<Options = unknown> = { id: string } & Options;

export const authorOf = ({ position, id }: ImportHead): Authorship['author'] => ({ position, importId: id });

/** Opens an import in this transaction, and lets the worker reach the firm's data through it. */
export async function openImport(
  { actor, tasks, use }: Omit<OpenImport, 'tx' | 'row'>,
  tx: Database,
  id: string,
): Promise<OpenImport> {
  const row = await findImport(tx, actor.firmId, id);
  use(wireStore(tx, actor.firmId, authorOf(row)));
  return { actor, tasks, use, tx, row };
}

function onImport<T>(
  transaction: typeof readFirmAtLength,
  actor: Actor,
  id: string,
  options: WorkerOptions,
  work: (open: OpenImport) => Promise<T>,
): Promise<T> {
  const { firmId } = actor;
  return withWorker(
    (worker: LeasedWorker<ImportTasks>) =>
      transaction(firmId, async (tx) => work(await openImport({ ...worker, actor }, tx, id))),
    options,
  );
}

export const readImport = <T>(
  actor: Actor,
  id: string,
  work: (open: OpenImport) => Promise<T>,
  write?: WorkerOptions['write'],
): Promise<T> => onImport(readFirmAtLength, actor, id, { firmId: actor.firmId, write }, work).catch(asUnprocessable);

/** For a change that is no job. Under the firm's lock, and all or nothing. */
export const changeImportNow = <T>(actor: Actor, id: string, work: (open: OpenImport) => Promise<T>): Promise<T> =>
  onImport(changeFirm, actor, id, { firmId: actor.firmId }, work).catch(asUnprocessable);

/** Lets a job's worker report its progress on the file at hand, and stop with the job. */
export function workFor({ actor, signal, report }: RunningJob<unknown>, file = 0): WorkerOptions {
  return {
    firmId: actor.firmId,
    signal,
    onProgress: ({ stage, rows, totalRows }) =>
      report({ file, stage, rows, total_rows: totalRows } satisfies UploadProgress),
  };
}

/** In one transaction under the firm's lock, however long that takes. The job ends with what `work` gives. */
export async function changeImport(
  job: RunningJob<OnImport>,
  work: (open: OpenImport) => Promise<unknown>,
): Promise<void> {
  await discardLeftDrafts(job.actor.firmId);
  await onImport(changeFirm, job.actor, job.input.id, workFor(job), async (open) =>
    job.finish(open.tx, await work(open)),
  );
}

/** Their histories may be long, so more than these are folded again in a draft. */
const FEW_ISINS = 20;

export const haveManyIsins = (heads: ImportHead[]): boolean =>
  heads.reduce((sum, { counts }) => sum + counts.isins, 0) > FEW_ISINS;

export const importJob = <Input extends OnImport>(name: string, run: JobKind<Input>['run']): JobKind<Input> => ({
  name,
  line: IMPORT_LINE,
  run,
});

export function queueOnImport<Input extends OnImport>(
  actor: Actor,
  kind: JobKind<Input>,
  input: Input,
): Promise<JobRow> {
  return inFirm(actor.firmId, async (tx) => {
    const { filename } = await findImport(tx, actor.firmId, input.id);
    return enqueue(tx, actor, kind, { input, title: filename });
  });
}
