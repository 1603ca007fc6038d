import { createHash, randomUUID } from 'node:crypto';
import { desc, eq } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { jobs } from '@/db/schema/jobs';
import type { Actor } from '@/lib/accounts/authorize';
import type { UploadState } from '@/lib/contract/endpoints/jobs';
import type { UploadAnswer, UploadFields } from '@/lib/contract/endpoints/uploads';
import { HubError } from '@/lib/contract/error';
import { hasEnded, inLine, type JobRow, lockLine } from '@/lib/jobs/lines';
import { enqueue, findJob } from '@/lib/jobs/queue';
import type { ImportSettings } from '@/lib/map/plan';
import { LIMITS } from '@/lib/read/limits';
import { pdfArchive } from '@/lib/read/pdf-archive';
import { Refusal } from '@/lib/read/refusal';
import { overLimit } from '@/lib/read/tally';
import { type DataType, STANDARD_OF } from '@/lib/standards/types';
import { senderSpelling } from '@/lib/store/senders';
import { dropChunks } from './chunks';
import { firmSettings, firmSettingsFrom } from './firm-settings';
import { IMPORT_LINE, jobView } from './jobs';
import { type SentFile, type UploadedFile, type UploadInput, uploadJob } from './upload-job';
import { dropFiles, type FilePlace, storedResults, storeFile } from './upload-store';
import { answerOf, failedResult } from './views/upload';

const CANCELLED = 'The upload was cancelled. Nothing of this file was saved.';
/** How long a request without a key can still be the retry of one that got no answer. */
const RETRY_MS = 60 * 60_000;

/** A file that has arrived whole. Only one at a time is held in memory. */
export interface ArrivedFile {
  name: string;
  /** Its id, if it came in chunks. */
  chunked?: string;
  /** A `Refusal` becomes this file's result. */
  read(): Promise<Uint8Array>;
}

export interface Upload {
  dataType: DataType | 'detect';
  files: ArrivedFile[];
  fields: UploadFields;
  /** The caller's idempotency key. */
  key?: string;
}

async function settingsFor(actor: Actor, { dataType, fields }: Upload): Promise<ImportSettings> {
  return {
    ...firmSettingsFrom({ ...(await firmSettings(actor)), ...fields }),
    standard: dataType === 'detect' ? null : STANDARD_OF[dataType],
    blankCells: fields.blank_cells,
    encoding: fields.encoding || undefined,
    choices: [],
  };
}

/** Stores a file that was sent, or each file in it if it is a ZIP of PDFs, and adds them to `files`. */
async function store(
  place: Omit<FilePlace, 'file'>,
  files: UploadedFile[],
  { name, chunked, read }: ArrivedFile,
): Promise<SentFile> {
  const add = async (file: UploadedFile, content: Uint8Array | Refusal): Promise<void> => {
    if (content instanceof Refusal) file.refusal = content.message;
    else await storeFile({ ...place, file: files.length }, content);
    files.push(file);
  };
  const bytes = await orRefusal(read);
  const sent = {
    name,
    chunked,
    sha256: bytes instanceof Refusal ? undefined : createHash('sha256').update(bytes).digest('hex'),
  };
  const members = bytes instanceof Refusal ? undefined : await pdfArchive(bytes);
  if (!members) await add({ name }, bytes);
  else if (members.length + files.filter(({ archive }) => archive).length > LIMITS.archivedFiles)
    await add({ name }, overLimit('archivedFiles'));
  else for (const member of members) await add({ name: member.name, archive: name }, await orRefusal(member.read));
  return sent;
}

const orRefusal = (read: ArrivedFile['read']): Promise<Uint8Array | Refusal> =>
  read().catch((error: unknown) => (error instanceof Refusal ? error : Promise.reject(error)));

/** The first request has used up the chunks that a repeated one names. */
const isSameFile = (first: SentFile, again?: SentFile): boolean =>
  first.name === again?.name &&
  (first.sha256 === again.sha256 || (!again.sha256 && !!again.chunked && first.chunked === again.chunked));

function repeats(job: JobRow, { sent, asked }: UploadInput): boolean {
  if (job.kind !== uploadJob.name) return false;
  const first = job.input as UploadInput;
  const hasSameFiles = first.sent.length === sent.length && first.sent.every((file, n) => isSameFile(file, sent[n]));
  return hasSameFiles && first.asked === asked;
}

/** The firm's last job, if this request is the same and its caller never got the answer. */
async function unanswered(tx: Database, { firmId, name }: Actor, input: UploadInput): Promise<JobRow | undefined> {
  const line = { firmId, line: IMPORT_LINE };
  await lockLine(tx, line);
  const [last] = await tx.select().from(jobs).where(inLine(line)).orderBy(desc(jobs.number)).limit(1);
  if (!last || last.isAnswered || last.key !== null || last.actor.name !== name || !repeats(last, input))
    return undefined;
  const isRecent = last.status === 'done' && Date.now() - Number(last.endedAt) < RETRY_MS;
  return isRecent || !hasEnded(last) ? last : undefined;
}

/** Stores the files and queues their job, whose id is the upload's. A repeated request gets the first one's job. */
export async function queueUpload(actor: Actor, upload: Upload): Promise<JobRow> {
  const [{ firmId }, { key }, id] = [actor, upload, randomUUID()];
  const { chunked, ...fields } = upload.fields;
  const input: UploadInput = {
    sent: [],
    files: [],
    sender: fields.sender ? (await inFirm(firmId, (tx) => senderSpelling(tx, firmId)))(fields.sender) : null,
    settings: await settingsFor(actor, upload),
    asked: JSON.stringify([upload.dataType, fields]),
  };
  try {
    for (const arrived of upload.files) input.sent.push(await store({ firmId, uploadId: id }, input.files, arrived));
    const names = input.sent.map(({ name }) => name);
    const title = names.length > 3 ? `${names[0]} and ${names.length - 1} more` : names.join(', ');
    return await inFirm(firmId, async (tx) => {
      const retried = key === undefined ? await unanswered(tx, actor, input) : undefined;
      const job = retried ?? (await enqueue(tx, actor, uploadJob, { id, input, title, key }));
      if (!repeats(job, input)) {
        throw new HubError(422, 'This Idempotency-Key was used for other files or settings. Send a new key.');
      }
      if (job.id !== id) await dropFiles(tx, id);
      await dropChunks(
        tx,
        firmId,
        input.sent.flatMap((file) => file.chunked ?? []),
      );
      return job;
    });
  } catch (error) {
    // A commit whose answer was lost may have queued the job after all. What this cannot delete, a chore does.
    await inFirm(firmId, async (tx) => (await tx.$count(jobs, eq(jobs.id, id))) || dropFiles(tx, id)).catch(() => {});
    throw error;
  }
}

/** From now on the same request without a key is a new upload. */
export async function markAnswered({ firmId, id }: JobRow): Promise<void> {
  await inFirm(firmId, (tx) => tx.update(jobs).set({ isAnswered: true }).where(eq(jobs.id, id)));
}

/** The answer of an upload that has ended, however it did: files that were saved before a failure are in it. */
export async function answerOfUpload({ firmId, id, input, status, failure }: JobRow): Promise<UploadAnswer> {
  const results = await inFirm(firmId, (tx) => storedResults(tx, id));
  const cause = status === 'failed' && failure ? failure.detail : CANCELLED;
  const { files } = input as UploadInput;
  return answerOf(
    id,
    files.map(({ name, archive }, file) => ({ ...(results[file] ?? failedResult(name, cause)), archive })),
  );
}

export async function uploadState({ firmId }: Actor, id: string): Promise<UploadState> {
  const job = await inFirm(firmId, (tx) => findJob(tx, firmId, id));
  if (job.kind !== uploadJob.name) throw new HubError(404, 'There is no such upload.');
  return { ...jobView(job), result: hasEnded(job) ? await answerOfUpload(job) : null };
}
