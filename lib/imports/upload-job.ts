import { type Database, inFirm } from '@/db/database';
import { isDatabaseDown, isDiskFull } from '@/db/outage';
import type { FileResult } from '@/lib/contract/endpoints/uploads';
import { DISK_FULL } from '@/lib/jobs/failure';
import type { JobKind, RunningJob } from '@/lib/jobs/kind';
import type { ImportSettings } from '@/lib/map/plan';
import { Refusal } from '@/lib/read/refusal';
import { log } from '@/lib/runtime/log';
import { importFile } from './import-file';
import { IMPORT_LINE } from './jobs';
import { workFor } from './open-import';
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

const fileOf = ({ input, step }: Run): UploadedFile => input.files[step] as UploadedFile;
const placeOf = ({ id, actor, step }: Run): FilePlace => ({ firmId: actor.firmId, uploadId: id, file: step });

async function settle(tx: Database, job: Run, result: FileResult): Promise<void> {
  await (job.step + 1 < job.input.files.length ? job.nextStep(tx) : job.finish(tx));
  await settleFile(tx, placeOf(job), result);
}

const refuse = (job: Run, detail: string): Promise<void> =>
  inFirm(job.actor.firmId, (tx) => settle(tx, job, failedResult(fileOf(job).name, detail)));

async function importNextFile(job: Run): Promise<void> {
  const { name, refusal } = fileOf(job);
  if (refusal) return refuse(job, refusal);
  const { sender, settings } = job.input;
  const work = workFor(job, job.step);
  work.onProgress?.({ stage: 'reading', rows: 0, totalRows: null });
  try {
    const file = {
      id: job.lease,
      uploadId: job.id,
      filename: name,
      bytes: await loadFile(placeOf(job)),
      sender,
      settings,
    };
    await importFile(job.actor, file, work, (tx, row, isins) => settle(tx, job, importedResult(row, isins)));
  } catch (error) {
    if (job.signal.aborted || isDatabaseDown(error)) throw error;
    if (error instanceof Refusal) return refuse(job, error.message);
    log.error({ job: job.id, err: error }, 'import failed');
    await refuse(job, isDiskFull(error) ? DISK_FULL : UNFORESEEN);
  }
}

/** Each file is one step. A file that fails saves nothing and doesn't affect the others. */
export const uploadJob: JobKind<UploadInput> = {
  name: 'upload',
  line: IMPORT_LINE,
  run: importNextFile,
  giveUp: refuse,
};
