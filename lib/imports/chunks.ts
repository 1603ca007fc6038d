import { and, eq, inArray, lt, sql } from 'drizzle-orm';
import { type Database, database, inFirm } from '@/db/database';
import { uploadChunks } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import { HubError } from '@/lib/contract/error';
import { LIMITS } from '@/lib/read/limits';
import { Refusal } from '@/lib/read/refusal';
import { overLimit } from '@/lib/read/tally';
import { asBuffer, asBytea } from '@/lib/store/bytes';
import type { ArrivedFile } from './upload';

const ABANDONED_AFTER = sql`interval '1 hour'`;
const MOST_WAITING_BYTES = LIMITS.fileBytes * LIMITS.filesPerRequest;

/** For every firm at once, so that a firm that never comes back leaves nothing behind either. */
export async function deleteAbandonedChunks(): Promise<void> {
  await (await database()).delete(uploadChunks).where(lt(uploadChunks.createdAt, sql`now() - ${ABANDONED_AFTER}`));
}

export async function saveChunk({ firmId }: Actor, fileId: string, part: number, content: Buffer): Promise<void> {
  if (part === 0) await deleteAbandonedChunks();
  await inFirm(firmId, async (tx) => {
    const size = sql`octet_length(${uploadChunks.bytes})`;
    const [waiting] = await tx
      .select({
        firm: sql`coalesce(sum(${size}), 0)`.mapWith(Number),
        file: sql`coalesce(sum(${size}) filter (where ${uploadChunks.fileId} = ${fileId} and ${uploadChunks.part} <> ${part}), 0)`.mapWith(
          Number,
        ),
      })
      .from(uploadChunks)
      .where(eq(uploadChunks.firmId, firmId));
    if ((waiting?.file ?? 0) + content.length > LIMITS.fileBytes)
      throw new HubError(413, overLimit('fileBytes').message);
    if ((waiting?.firm ?? 0) + content.length > MOST_WAITING_BYTES) {
      throw new HubError(413, 'Too many unfinished uploads are waiting. Finish them, or try again in an hour.');
    }
    await tx
      .insert(uploadChunks)
      .values({ firmId, fileId, part, bytes: asBytea(content) })
      .onConflictDoUpdate({
        target: [uploadChunks.firmId, uploadChunks.fileId, uploadChunks.part],
        set: { bytes: sql`excluded.bytes` },
      });
  });
}

export async function dropChunks(tx: Database, firmId: string, fileIds: string[]): Promise<void> {
  if (fileIds.length === 0) return;
  await tx.delete(uploadChunks).where(and(eq(uploadChunks.firmId, firmId), inArray(uploadChunks.fileId, fileIds)));
}

export function chunkedFile(
  { firmId }: Actor,
  { id, name, chunks }: { id: string; name: string; chunks: number },
): ArrivedFile {
  const read = async (): Promise<Buffer> => {
    const parts = await inFirm(firmId, (tx) =>
      tx
        .select({ part: uploadChunks.part, bytes: asBuffer(uploadChunks.bytes) })
        .from(uploadChunks)
        .where(and(eq(uploadChunks.firmId, firmId), eq(uploadChunks.fileId, id))),
    );
    parts.sort((a, b) => a.part - b.part);
    if (parts.length !== chunks || parts.some(({ part }, index) => part !== index)) {
      throw new Refusal(
        'damaged',
        `The upload is incomplete: ${parts.length} of ${chunks} parts arrived. Send the file again.`,
      );
    }
    return Buffer.concat(parts.map(({ bytes }) => bytes));
  };
  return { name, chunked: id, read };
}
