import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { Stats } from 'ssh2';
import { inFirm } from '@/db/database';
import type { FrozenFile, SftpAccess } from '@/db/schema/deliveries';
import { fileAt, piecesOf } from '../frozen';
import { SendFailure } from '../send-failure';
import { changeDelivery, type DeliveryRow, logStep, SENDER } from '../stored';
import { credentialsOf, destinationOf, NOT_PINNED } from './access';
import { type SftpSession, StepFailure, withSftp } from './session';

/** What every server takes in one request, and how many requests may be under way. */
const BLOCK_BYTES = 32 * 1024;
const WINDOW_BYTES = 32 * BLOCK_BYTES;
const MOST_NAMES = 50;

/** Undefined if the file is absent, or the server lets this user write but not look. */
const statOf = ({ step }: SftpSession, path: string): Promise<Stats | undefined> =>
  step<Stats>(`look for ${path}`, (sftp, done) => sftp.stat(path, done)).catch((error: unknown) => {
    if (error instanceof StepFailure && error.code !== undefined) return undefined;
    throw error;
  });

async function isSameFile({ step }: SftpSession, path: string, { size }: Stats, file: FrozenFile): Promise<boolean> {
  if (size !== file.size) return false;
  const hash = createHash('sha256');
  const doing = `read ${path}`;
  const handle = await step<Buffer>(doing, (sftp, done) => sftp.open(path, 'r', done)).catch(() => undefined);
  if (!handle) return false;
  const block = Buffer.alloc(BLOCK_BYTES);
  for (let position = 0, length = 1; position < size && length > 0; position += length) {
    length = await step<number>(doing, (sftp, done) => sftp.read(handle, block, 0, BLOCK_BYTES, position, done));
    hash.update(block.subarray(0, length));
  }
  await step(doing, (sftp, done) => sftp.close(handle, done));
  return hash.digest('hex') === file.sha256;
}

/**
 * A file that the recipient has not collected yet is never replaced: a second one of that day is numbered. A file is
 * there already only if the last of these is the same, as the recipient reads them in order.
 */
async function placeFor(
  session: SftpSession,
  folder: string,
  file: FrozenFile,
): Promise<{ path: string; isThere: boolean }> {
  const { name, ext } = posix.parse(file.name);
  let last: { path: string; stats: Stats } | undefined;
  for (let number = 1; number <= MOST_NAMES; number++) {
    const path = posix.join(folder, number === 1 ? file.name : `${name}_${number}${ext}`);
    const stats = await statOf(session, path);
    if (stats) last = { path, stats };
    else if (last && (await isSameFile(session, last.path, last.stats, file)))
      return { path: last.path, isThere: true };
    else return { path, isThere: false };
  }
  throw new SendFailure(`The SFTP folder already has ${MOST_NAMES} files named like ${file.name}.`, true);
}

async function write(
  { step }: SftpSession,
  path: string,
  pieces: AsyncIterable<Buffer>,
  signal: AbortSignal,
): Promise<void> {
  const doing = `write to the folder ${posix.dirname(path)}`;
  const handle = await step<Buffer>(doing, (sftp, done) => sftp.open(path, 'w', done));
  let position = 0;
  for await (const piece of pieces) {
    for (let window = 0; window < piece.length; window += WINDOW_BYTES) {
      signal.throwIfAborted();
      const writes: Promise<void>[] = [];
      for (let start = window; start < Math.min(window + WINDOW_BYTES, piece.length); start += BLOCK_BYTES) {
        const [length, at] = [Math.min(BLOCK_BYTES, piece.length - start), position + start];
        writes.push(step(doing, (sftp, done) => sftp.write(handle, piece, start, length, at, done)));
      }
      await Promise.all(writes);
    }
    position += piece.length;
  }
  await step(doing, (sftp, done) => sftp.close(handle, done));
}

/** Under a temporary name first, so that the recipient never collects half a file. Gives its path. */
async function upload(
  session: SftpSession,
  folder: string,
  delivery: DeliveryRow,
  index: number,
  signal: AbortSignal,
): Promise<string> {
  const { path, isThere } = await placeFor(session, folder, fileAt(delivery, index));
  if (isThere) return path;
  const temporary = posix.join(folder, `${delivery.id}-${index}.part`);
  try {
    await write(session, temporary, piecesOf(delivery, index), signal);
    await session.step(`rename the file to ${path}`, (sftp, done) => sftp.rename(temporary, path, done));
  } catch (error) {
    await session.step('tidy up', (sftp, done) => sftp.unlink(temporary, done)).catch(() => {});
    throw error;
  }
  return path;
}

/** Goes on with the first file that has not arrived. */
export async function uploadFiles(
  delivery: DeliveryRow,
  recipientId: string,
  sftp: SftpAccess,
  signal: AbortSignal,
): Promise<void> {
  if (!sftp.hostKey) throw new SendFailure(NOT_PINNED, true);
  await withSftp(sftp, credentialsOf(recipientId, sftp), async (session) => {
    for (let index = delivery.uploaded; index < delivery.files.length; index++) {
      const name = posix.basename(await upload(session, sftp.folder, delivery, index, signal));
      await inFirm(delivery.firmId, async (tx) => {
        await changeDelivery(tx, delivery, { uploaded: index + 1 });
        await logStep(tx, SENDER, delivery, 'upload', `${name} (${destinationOf({ emails: [], sftp })})`);
      });
    }
  });
}
