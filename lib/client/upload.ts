import {
  CHUNK_BYTES,
  PROGRESS_MEDIA_TYPE,
  putChunk,
  type UploadAnswer,
  type UploadFields,
  type UploadLine,
  type UploadProgress,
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

export interface UploadListener {
  /** The share of the bytes that has been sent, from 0 to 1. */
  onSent: (share: number) => void;
  /** What the server is doing with them. */
  onProgress: (progress: UploadProgress) => void;
}

/** `crypto.randomUUID` is missing on pages served over plain HTTP, as in a trial on an office network. */
function randomUuid(): string {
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
    await new Promise((resolve) => setTimeout(resolve, delay));
    await sendChunk(id, index, body, later);
  }
}

/** Sends the files in parts that any host lets through, and returns the `chunked` field that names them. */
async function sendInChunks(files: File[], totalBytes: number, onSent: UploadListener['onSent']): Promise<string> {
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

/** Null for what is no JSON, such as a proxy's error page or a line that has only partly arrived. */
function parsed<Value>(text: string | undefined): Value | null {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return null;
  }
}

const linesOf = (text: string): UploadLine[] => text.split('\n').flatMap((line) => parsed<UploadLine>(line) ?? []);

function outcomeOf({ status, responseText }: XMLHttpRequest): UploadAnswer | CallError {
  if (status !== 200) return refusal(uploadFiles, status, parsed<{ detail?: string }>(responseText)?.detail);
  const last = linesOf(responseText).at(-1);
  if (last && 'result' in last) return last.result;
  return last && 'status' in last ? new CallError(last.status, last.detail) : new CallError(0);
}

/** By XMLHttpRequest, because `fetch` cannot tell how much of a body has been sent. */
function post(url: string, form: FormData, { onSent, onProgress }: UploadListener): Promise<UploadAnswer> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(uploadFiles.method, url);
    for (const [name, value] of Object.entries({ ...authorization(), accept: PROGRESS_MEDIA_TYPE })) {
      request.setRequestHeader(name, value);
    }
    let read = 0;
    request.upload.onprogress = ({ loaded, total }) => onSent(total > 0 ? loaded / total : 0);
    request.onprogress = () => {
      const end = request.responseText.lastIndexOf('\n') + 1;
      const latest = linesOf(request.responseText.slice(read, end)).findLast((line) => 'progress' in line);
      read = end;
      if (latest) onProgress(latest.progress);
    };
    request.onloadend = () => {
      const outcome = outcomeOf(request);
      if (outcome instanceof CallError) reject(outcome);
      else resolve(outcome);
    };
    request.send(form);
  });
}

export async function upload({ dataType, files, fields }: Upload, listener: UploadListener): Promise<UploadAnswer> {
  const url = urlOf(uploadFiles, { params: { dataType } });
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value !== undefined) form.append(name, String(value));

  const totalBytes = files.reduce((sum, { size }) => sum + size, 0);
  if (totalBytes > CHUNK_BYTES) {
    form.append('chunked', await sendInChunks(files, totalBytes, listener.onSent));
    return post(url, form, { ...listener, onSent: () => listener.onSent(1) });
  }
  for (const file of files) form.append('files', file);
  return post(url, form, listener);
}
