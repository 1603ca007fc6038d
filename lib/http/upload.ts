import type { Actor } from '@/lib/accounts/authorize';
import { limitUploads } from '@/lib/accounts/rate-limits';
import {
  chunkedFiles,
  PROGRESS_MEDIA_TYPE,
  type UploadAnswer,
  type UploadLine,
  type UploadProgress,
  uploadFields,
} from '@/lib/contract/endpoints/uploads';
import { HubError } from '@/lib/contract/error';
import { chunkedFile, deleteAbandonedChunks } from '@/lib/imports/chunks';
import { type ArrivedFile, importUpload, type Upload } from '@/lib/imports/upload';
import { LIMITS } from '@/lib/read/limits';
import { overLimit } from '@/lib/read/tally';
import { type Multipart, readMultipart, tidyFilename, tooManyFiles } from './multipart';
import { parseJson, validate } from './request';
import { publicError } from './route';

type Work = (onProgress?: (progress: UploadProgress) => void) => Promise<UploadAnswer>;

function uploadFrom(actor: Actor, dataType: Upload['dataType'], { spool, ...sent }: Multipart): Upload {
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

/** Progress travels in the answer itself, so no server has to keep it for another request to ask. */
function withProgress(work: Work): Response {
  let isListening = true;
  const lines = new ReadableStream<string>({
    start: (controller) => {
      const send = (line: UploadLine): void =>
        isListening ? controller.enqueue(`${JSON.stringify(line)}\n`) : undefined;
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
  return new Response(lines.pipeThrough(new TextEncoderStream()), { headers });
}

export async function receiveUpload(
  actor: Actor,
  dataType: Upload['dataType'],
  request: Request,
): Promise<UploadAnswer | Response> {
  await limitUploads(actor);
  await deleteAbandonedChunks();
  const multipart = await readMultipart(request);
  let upload: Upload;
  try {
    upload = uploadFrom(actor, dataType, multipart);
  } catch (error) {
    await multipart.spool.close();
    throw error;
  }
  const work: Work = (onProgress) => importUpload(actor, upload, onProgress).finally(() => multipart.spool.close());
  return request.headers.get('accept')?.includes(PROGRESS_MEDIA_TYPE) ? withProgress(work) : work();
}
