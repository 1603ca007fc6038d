import { type Database, inFirm } from '@/db/database';
import { isDatabaseDown, isDiskFull } from '@/db/outage';
import type { FileResult } from '@/lib/contract/endpoints/uploads';
import { DISK_FULL } from '@/lib/jobs/failure';
import type { JobKind, RunningJob } from '@/lib/jobs/kind';
import { type LeasedWorker, withWorker } from '@/lib/jobs/with-worker';
import type { ImportSettings } from '@/lib/map/plan';
import { Refusal } from '@/lib/read/refusal';
import { forLater } from '@/lib/runtime/batches';
import { log } from '@/lib/runtime/log';
import { choicesFor, type OpenFile, openFile, saveFile } from './import-file';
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

/**
 * Imports the next file, and further ones while the turn lasts. The worker reads each while the one before is saved, and
 * meanwhile the next PDF of an archive is fetched.
 */
async function importNextFiles(job: Run): Promise<void> {
  let file = job.step;
  const { refusal } = fileOf(job, file);
  if (refusal) return refuse(job, refusal);

  async function importFiles(worker: LeasedWorker<ImportTasks>): Promise<void> {
    const { sender, settings, files } = job.input;
    const choices = await choicesFor(job.actor.firmId, sender);
    const load = (at: number): Promise<Uint8Array> => forLater(loadFile(placeOf(job, at)));
    const open = async (at: number, bytes: Promise<Uint8Array>): Promise<OpenFile> => {
      const filename = fileOf(job, at).name;
      return openFile(worker.tasks, { uploadId: job.id, filename, bytes: await bytes, sender, settings }, choices);
    };
    for (let opening: Promise<OpenFile> | undefined = open(file, load(file)); opening; file++) {
      const following = files[file + 1];
      const bytes = following?.archive && !following.refusal ? load(file + 1) : undefined;
      const opened = await opening;
      opening = undefined;
      await saveFile(job, worker, opened, {
        onWorkerFree() {
          if (following && !following.refusal && job.mayGoOn())
            opening = forLater(open(file + 1, bytes ?? load(file + 1)));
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
