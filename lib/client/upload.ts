import { getUpload, type UploadState } from '@/lib/contract/endpoints/jobs';
import {
  CHUNK_BYTES,
  putChunk,
  type UploadAnswer,
  type UploadFields,
  uploadFiles,
} from '@/lib/contract/endpoints/uploads';
import type { DataType } from '@/lib/standards/types';
import { authorization, CallError, call, refusal, urlOf } from './call';

/** How long to wait before each further try of a part. */
const RETRY_DELAYS_MS = [500, 2000, 5000];

export interface Upload {
  dataType: DataType | 'detect';
  files: File[];
  fields: Omit<UploadFields, 'chunked'>;
}

/** Takes the share of the bytes that has been sent, from 0 to 1. */
type OnSent = (share: number) => void;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** `crypto.randomUUID` is missing on pages served over plain HTTP, as in a trial on an office network. */
export function randomUuid(): string {
  const hex = [...crypto.getRandomValues(new Uint8Array(15))].map((byte) => byte.toString(16).padStart(2, '0'));
  return hex.join('').replace(/^(.{8})(.{4})(.{3})(.{3})/, (_, a, b, c, d) => `${a}-${b}-4${c}-8${d}-`);
}

const mayPass = (error: unknown): boolean => error instanceof CallError && (error.status === 0 || error.status >= 500);

async function sendChunk(id: string, index: number, body: Blob, delays = RETRY_DELAYS_MS): Promise<void> {
  try {
    await call(putChunk, { params: { id, index }, body });
  } catch (error) {
    const [delay, ...later] = delays;
    if (delay === undefined || !mayPass(error)) throw error;
    await pause(delay);
    await sendChunk(id, index, body, later);
  }
}

/** Sends the files in parts that any host lets through, and returns the `chunked` field that names them. */
async function sendInChunks(files: File[], totalBytes: number, onSent: OnSent): Promise<string> {
  const named = [];
  let sent = 0;
  for (const file of files) {
    const [id, chunks] = [randomUuid(), Math.ceil(file.size / CHUNK_BYTES)];
    for (let index = 0; index < chunks; index++) {
      const chunk = file.slice(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES);
      await sendChunk(id, index, chunk);
      sent += chunk.size;
      onSent(sent / totalBytes);
    }
    named.push({ id, name: file.name, chunks });
  }
  return JSON.stringify(named);
}

/** By XMLHttpRequest, because `fetch` cannot tell how much of a body has been sent. */
function post(url: string, form: FormData, key: string, onSent: OnSent): Promise<string> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(uploadFiles.method, url);
    request.responseType = 'json';
    for (const [name, value] of Object.entries({
      ...authorization(),
      prefer: 'respond-async',
      'idempotency-key': key,
    })) {
      request.setRequestHeader(name, value);
    }
    request.upload.onprogress = ({ loaded, total }) => onSent(total > 0 ? loaded / total : 0);
    request.onloadend = () => {
      const answer: { upload_id?: string; detail?: string } | null = request.response;
      if (answer?.upload_id) resolve(answer.upload_id);
      else reject(refusal(uploadFiles, request.status, answer?.detail));
    };
    request.send(form);
  });
}

/** Hands the files over, and gives the upload's id. Sent again with the same key, they are not imported twice. */
export async function upload({ dataType, files, fields }: Upload, key: string, onSent: OnSent): Promise<string> {
  const url = urlOf(uploadFiles, { params: { dataType } });
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value !== undefined) form.append(name, String(value));

  const totalBytes = files.reduce((sum, { size }) => sum + size, 0);
  if (totalBytes > CHUNK_BYTES) {
    form.append('chunked', await sendInChunks(files, totalBytes, onSent));
    return post(url, form, key, () => onSent(1));
  }
  for (const file of files) form.append('files', file);
  return post(url, form, key, onSent);
}

/** Asks after an upload until it has ended. `onState` gets null while the server cannot be reached. */
export async function followUpload(
  id: string,
  signal: AbortSignal,
  onState: (state: UploadState | null) => void,
): Promise<UploadAnswer> {
  for (let asked = 1; ; asked++) {
    const state = await call(getUpload, { params: { id } }).catch((error: unknown) => {
      if (mayPass(error)) return null;
      throw error;
    });
    signal.throwIfAborted();
    if (state?.result) return state.result;
    onState(state);
    await pause(Math.min(100 * asked, 1000));
  }
}
