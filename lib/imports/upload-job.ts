import { type Database, inFirm } from '@/db/database';
import { isDatabaseDown, isDiskFull } from '@/db/outage';
import type { FileResult } from '@/lib/contract/endpoints/uploads';
import { DISK_FULL } from '@/lib/jobs/failure';
import type { JobKind, RunningJob } from '@/lib/jobs/kind';
import { type LeasedWorker, withWorker } from '@/lib/jobs/with-worker';
import type { ImportSettings } from '@/lib/map/plan';
import { Refusal } from '@/lib/read/refusal';
import { log } from '@/lib/runtime/log';
import { type OpenFile, openFile, saveFile } from './import-file';
import { IMPORT_LINE } from './jobs';
import { workFor } from './open-import';
import type { ImportTasks } from './tasks';
import { type FilePlace, loadFile, settleFile } from './upload-store';
import { failedResult, importedResult } from './views/upload';

const UNFORESEEN = 'The file could not be processed because of a fault in Data Hub. Nothing of it was saved.';

/** A file as the request had it, by which a repeated request is known. */
export interface SentFile {
  name: string;
  sha256?: string;
  /** Its id, if it came in chunks. */
  chunked?: string;
}

/** A file to import: one that was sent, or one from a ZIP archive that was. */
export interface UploadedFile {
  name: string;
  archive?: string;
  /** Why it was not stored. */
  refusal?: string;
}

export interface UploadInput {
  sent: SentFile[];
  files: UploadedFile[];
  sender: string | null;
  settings: ImportSettings;
  /** The request's own data type and fields as one text, by which a repeated request is known. */
  asked: string;
}

type Run = RunningJob<UploadInput>;

const fileOf = ({ input }: Run, file: number): UploadedFile => input.files[file] as UploadedFile;
const placeOf = ({ id, actor }: Run, file: number): FilePlace => ({ firmId: actor.firmId, uploadId: id, file });

async function settle(tx: Database, job: Run, file: number, result: FileResult, goesOn = false): Promise<void> {
  if (goesOn) await job.passStep(tx);
  else await (file + 1 < job.input.files.length ? job.nextStep(tx) : job.finish(tx));
  await settleFile(tx, placeOf(job, file), result);
}

const refuse = (job: Run, detail: string, file = job.step): Promise<void> =>
  inFirm(job.actor.firmId, (tx) => settle(tx, job, file, failedResult(fileOf(job, file).name, detail)));

async function open(job: Run, tasks: ImportTasks, file: number): Promise<OpenFile> {
  const { sender, settings } = job.input;
  const [filename, bytes] = [fileOf(job, file).name, await loadFile(placeOf(job, file))];
  return openFile(tasks, job.actor.firmId, { uploadId: job.id, filename, bytes, sender, settings });
}

/** Imports the next file, and further ones while the turn lasts. The worker reads each while the one before is saved. */
async function importNextFiles(job: Run): Promise<void> {
  let file = job.step;
  const { refusal } = fileOf(job, file);
  if (refusal) return refuse(job, refusal);

  async function importFiles(worker: LeasedWorker<ImportTasks>): Promise<void> {
    for (let opening: Promise<OpenFile> | undefined = open(job, worker.tasks, file); opening; file++) {
      const opened = await opening;
      opening = undefined;
      await saveFile(job, worker, opened, {
        onWorkerFree() {
          const next = job.input.files[file + 1];
          if (!next || next.refusal || !job.mayGoOn()) return;
          opening = open(job, worker.tasks, file + 1);
          opening.catch(() => {}); // It is awaited later; until then a failure must not count as unhandled.
        },
        beforeCommit: (tx, row, isins) => settle(tx, job, file, importedResult(row, isins), opening !== undefined),
      }).catch(async (error: unknown) => {
        await opening?.catch(() => {}); // Its worker must not be leased again while it may still be sent this file.
        throw error;
      });
    }
  }

  const work = workFor(job, () => file);
  work.onProgress?.({ stage: 'reading', rows: 0, totalRows: null });
  try {
    await withWorker(importFiles, work);
  } catch (error) {
    if (job.signal.aborted || isDatabaseDown(error)) throw error;
    if (error instanceof Refusal) return refuse(job, error.message, file);
    log.error({ job: job.id, err: error }, 'import failed');
    await refuse(job, isDiskFull(error) ? DISK_FULL : UNFORESEEN, file);
  }
}

/** Each file is one step. A file that fails saves nothing and doesn't affect the others. */
export const uploadJob: JobKind<UploadInput> = {
  name: 'upload',
  line: IMPORT_LINE,
  run: importNextFiles,
  giveUp: refuse,
};
