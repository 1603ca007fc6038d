import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ReadableStream } from 'node:stream/web';
import { Busboy, type BusboyFileStream } from '@fastify/busboy';
import { HubError } from '@/lib/contract/error';
import { LIMITS } from '@/lib/read/limits';
import { Spool } from '@/lib/runtime/spool';
import { storable, storableFields } from './request';

const LONGEST_NAME = 255;

export interface FilePart {
  name: string;
  start: number;
  size: number;
  isOverLimit: boolean;
}

/** A request's files, one after another in a spool that the caller must close. */
export interface Multipart {
  fields: Record<string, string>;
  files: FilePart[];
  spool: Spool;
}

export const tooManyFiles = (): HubError =>
  new HubError(413, `One upload is limited to ${LIMITS.filesPerRequest} files.`);

export const tidyFilename = (name: string): string =>
  storable(name)
    .replace(/\p{Cc}/gu, '')
    .slice(-LONGEST_NAME)
    .replace(/\p{Surrogate}/gu, '') || 'unnamed';

async function spoolFile(spool: Spool, stream: BusboyFileStream, name: string): Promise<FilePart> {
  const start = spool.size;
  for await (const bytes of stream) await spool.append(bytes);
  return { name: tidyFilename(name), start, size: spool.size - start, isOverLimit: stream.truncated };
}

async function parse(request: Request, contentType: string, spool: Spool): Promise<Multipart> {
  const limits = { fileSize: LIMITS.fileBytes, files: LIMITS.filesPerRequest, fields: 50, fieldSize: 100_000 };
  const parser = Busboy({ headers: { 'content-type': contentType }, limits });
  const fields: [string, string][] = [];
  const files: FilePart[] = [];
  let spooling: Promise<unknown> = Promise.resolve();
  let hasTooMany = false;

  parser.on('field', (name, value) => fields.push([name, value]));
  parser.on('filesLimit', () => (hasTooMany = true));
  parser.on('file', (partName, stream, filename) => {
    stream.on('error', (error) => parser.destroy(error));
    if (partName !== 'files') return void stream.resume();
    spooling = spooling.then(async () => files.push(await spoolFile(spool, stream, filename ?? '')));
    spooling.catch((error) => parser.destroy(error));
  });
  await pipeline(Readable.fromWeb(request.body as ReadableStream), parser);
  await spooling;
  if (hasTooMany) throw tooManyFiles();
  return { fields: storableFields(fields), files, spool };
}

/** Takes in the whole request before any of it is used, so that a dropped upload saves nothing. */
export async function readMultipart(request: Request): Promise<Multipart> {
  const contentType = request.headers.get('content-type') ?? '';
  if (!request.body || !/^multipart\/form-data;/i.test(contentType)) {
    throw new HubError(400, 'Send the files as multipart/form-data, in parts named "files".');
  }
  const spool = await Spool.open();
  try {
    return await parse(request, contentType, spool);
  } catch (error) {
    await spool.close();
    const isOurs = error instanceof HubError || (error as NodeJS.ErrnoException).syscall === 'write';
    throw isOurs ? error : new HubError(400, 'The upload was cut off or is malformed. Nothing was saved.');
  }
}
