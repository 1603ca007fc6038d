import type { Actor } from '@/lib/accounts/authorize';
import { limitUploads } from '@/lib/accounts/rate-limits';
import {
  chunkedFiles,
  PROGRESS_MEDIA_TYPE,
  type UploadAnswer,
  type UploadLine,
  type UploadProgress,
  uploadFields,
  uploadFiles,
} from '@/lib/contract/endpoints/uploads';
import { HubError } from '@/lib/contract/error';
import { chunkedFile, deleteAbandonedChunks } from '@/lib/imports/chunks';
import { type ArrivedFile, answerOfUpload, markAnswered, queueUpload, type Upload } from '@/lib/imports/upload';
import type { JobRow } from '@/lib/jobs/lines';
import { LIMITS } from '@/lib/read/limits';
import { overLimit } from '@/lib/read/tally';
import { accepted, beginJobs, prefersAsync, waitFor } from './jobs';
import { type Multipart, readMultipart, tidyFilename, tooManyFiles } from './multipart';
import { parseJson, validate } from './request';
import { publicError } from './route';
import { refuseUnknown } from './unknown-names';

type Work = (onProgress?: (progress: UploadProgress) => void) => Promise<UploadAnswer>;

function uploadFrom(actor: Actor, dataType: Upload['dataType'], { spool, ...sent }: Multipart): Upload {
  refuseUnknown(uploadFiles, 'body', sent.fields);
  const fields = validate(
    uploadFields,
    Object.fromEntries(Object.entries(sent.fields).filter(([, text]) => text !== '')),
    400,
  );
  const direct = sent.files.map(
    ({ name, start, size, isOverLimit }): ArrivedFile => ({
      name,
      read: () => (isOverLimit ? Promise.reject(overLimit('fileBytes')) : spool.read(start, size)),
    }),
  );
  const chunked = validate(chunkedFiles, parseJson(fields.chunked ?? '[]'), 400);
  const files = [...direct, ...chunked.map((file) => chunkedFile(actor, { ...file, name: tidyFilename(file.name) }))];
  if (files.length === 0) throw new HubError(400, 'Please upload at least one file, in a part named "files".');
  if (files.length > LIMITS.filesPerRequest) throw tooManyFiles();
  return { dataType, files, fields };
}

function withProgress(work: Work): Response {
  let isListening = true;
  const lines = new ReadableStream<Uint8Array>({
    start: (controller) => {
      const send = (line: UploadLine): void =>
        isListening ? controller.enqueue(Buffer.from(`${JSON.stringify(line)}\n`)) : undefined;
      void work((progress) => send({ progress }))
        .then(
          (result) => send({ result }),
          (error) => send(publicError(error)),
        )
        .finally(() => isListening && controller.close());
    },
    cancel: () => {
      isListening = false;
    },
  });
  const headers = {
    'content-type': PROGRESS_MEDIA_TYPE,
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
  };
  return new Response(lines, { headers });
}

function idempotencyKeyOf({ headers }: Request): string | undefined {
  const key = headers.get('idempotency-key') || undefined;
  if (key && key.length > 255) throw new HubError(400, 'The Idempotency-Key is over the limit of 255 characters.');
  return key;
}

/** Answers at once, with progress or when the job has ended, as the caller asks. */
export async function answerUpload(request: Request, job: JobRow): Promise<UploadAnswer | Response> {
  const { signal, headers } = request;
  const location = `/api/uploads/${job.id}`;
  if (prefersAsync(request)) {
    if (!signal.aborted) await markAnswered(job);
    beginJobs();
    return accepted({ upload_id: job.id }, location);
  }
  const work: Work = async (onProgress) => {
    // The answer begins now, so that no proxy gives up on an upload that has to wait its turn.
    onProgress?.({ file: 0, stage: 'reading', rows: 0, total_rows: null });
    const answer = await answerOfUpload(await waitFor(job, location, { signal, onProgress }));
    // Without room to note this, the caller must still learn what was saved.
    if (!signal.aborted) await markAnswered(job).catch(() => {});
    return answer;
  };
  beginJobs();
  return headers.get('accept')?.includes(PROGRESS_MEDIA_TYPE) ? withProgress(work) : work();
}

export async function receiveUpload(
  actor: Actor,
  dataType: Upload['dataType'],
  request: Request,
): Promise<UploadAnswer | Response> {
  const key = idempotencyKeyOf(request);
  await limitUploads(actor);
  await deleteAbandonedChunks();
  const multipart = await readMultipart(request);
  let job: JobRow;
  try {
    job = await queueUpload(actor, { ...uploadFrom(actor, dataType, multipart), key });
  } finally {
    await multipart.spool.close();
  }
  return answerUpload(request, job);
}
