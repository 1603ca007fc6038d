import { type Database, inFirm } from '@/db/database';
import { isDatabaseDown, isDiskFull } from '@/db/outage';
import type { FileResult } from '@/lib/contract/endpoints/uploads';
import { DISK_FULL } from '@/lib/jobs/failure';
import type { JobKind, RunningJob } from '@/lib/jobs/kind';
import { type LeasedWorker, withWorker } from '@/lib/jobs/with-worker';
import type { ImportSettings } from '@/lib/map/plan';
import { Refusal } from '@/lib/read/refusal';
import { log } from '@/lib/runtime/log';
import { type Choices, choicesFor, isLargeFile, type NewImport, openFile, saveFile } from './import-file';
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

async function newImport(job: Run, file: number): Promise<NewImport> {
  const { sender, settings } = job.input;
  return {
    uploadId: job.id,
    filename: fileOf(job, file).name,
    bytes: await loadFile(placeOf(job, file)),
    sender,
    settings,
  };
}

/** A run's place in its upload. */
interface Turn {
  choices: Choices;
  lastBegun: number;
}

/** Reads a file at once, and saves it when `isDue` says so. Says whether the run must go on with the next. */
async function importFile(job: Run, turn: Turn, file: number, isDue: Promise<boolean>): Promise<boolean> {
  const { files } = job.input;
  const { refusal } = fileOf(job, file);
  const { onProgress, ...options } = workFor(job, file);
  let [isShown, goesOn] = [false, false];
  turn.lastBegun = file;
  void isDue.then((due) => {
    isShown = due;
    if (due) onProgress?.({ stage: 'reading', rows: 0, totalRows: null });
  });

  async function work(worker: LeasedWorker<ImportTasks>): Promise<void> {
    const opened = await openFile(worker.tasks, await newImport(job, file), turn.choices);
    if (!(await isDue)) return;
    await saveFile(job, worker, opened, (tx, row, isins) => {
      goesOn = file + 1 < files.length && !isLargeFile(opened.plan) && (turn.lastBegun > file || job.mayGoOn());
      return settle(tx, job, file, importedResult(row, isins), goesOn);
    });
  }

  try {
    if (refusal) throw new Refusal('unsupported', refusal);
    await withWorker(work, { ...options, onProgress: (progress) => isShown && onProgress?.(progress) });
    return goesOn;
  } catch (error) {
    if (!(await isDue)) return false;
    if (job.signal.aborted || isDatabaseDown(error)) throw error;
    if (!(error instanceof Refusal)) log.error({ job: job.id, err: error }, 'import failed');
    await refuse(job, error instanceof Refusal ? error.message : isDiskFull(error) ? DISK_FULL : UNFORESEEN, file);
    return false;
  }
}

/** Imports the next file, and further ones while the turn lasts. In an archive, a second worker reads one PDF ahead. */
async function importNextFiles(job: Run): Promise<void> {
  const turn = { choices: await choicesFor(job.actor.firmId, job.input.sender), lastBegun: job.step };
  let importing = importFile(job, turn, job.step, Promise.resolve(true));
  for (let next = job.step + 1; ; next++) {
    const isDue = importing.catch(() => false);
    const readsAhead = job.input.files[next - 1]?.archive && job.input.files[next]?.archive && job.mayGoOn();
    const ahead = readsAhead ? importFile(job, turn, next, isDue) : undefined;
    if (!(await isDue)) {
      await ahead;
      await importing;
      return;
    }
    importing = ahead ?? importFile(job, turn, next, isDue);
  }
}

/** Each file is one step. A file that fails saves nothing and doesn't affect the others. */
export const uploadJob: JobKind<UploadInput> = {
  name: 'upload',
  line: IMPORT_LINE,
  run: importNextFiles,
  giveUp: refuse,
};
