import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { inflate } from 'node:zlib';
import { and, asc, eq, type SQL, sql } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { deliveryParts, deliveryRows, type FrozenFile } from '@/db/schema/deliveries';
import type { Download } from '@/lib/contract/download';
import { HubError } from '@/lib/contract/error';
import { batchesOf } from '@/lib/runtime/batches';
import { Spool } from '@/lib/runtime/spool';
import { asBuffer, asBytea } from '@/lib/store/bytes';
import type { MadeFile } from './draft/tasks';
import type { ToldBatch } from './draft/told-rows';
import type { DeliveryRow } from './stored';

type Named = Pick<DeliveryRow, 'firmId' | 'id'>;

const AT_ONCE = 8;

const bytesOf = ({ buffer, byteOffset, length }: Uint8Array): SQL => asBytea(Buffer.from(buffer, byteOffset, length));

export async function saveParts(tx: Database, { firmId, id }: Named, file: number, parts: Uint8Array[]): Promise<void> {
  const rows = parts.map((bytes, part) => ({ firmId, deliveryId: id, file, part, bytes }));
  for (const some of batchesOf(rows, AT_ONCE))
    await tx.insert(deliveryParts).values(some.map((row) => ({ ...row, bytes: bytesOf(row.bytes) })));
}

export async function saveTold(
  tx: Database,
  { firmId, id }: Named,
  key: string,
  { told, held }: MadeFile,
): Promise<void> {
  const inFile = held && new Set(held);
  for (const some of batchesOf(told, AT_ONCE)) {
    await tx.insert(deliveryRows).values(
      some.map(({ isins, packed }) => ({
        firmId,
        deliveryId: id,
        key,
        firstIsin: isins[0] as string,
        lastIsin: isins.at(-1) as string,
        isins: isins.join(','),
        held: (inFile ? isins.filter((isin) => inFile.has(isin)) : isins).join(','),
        packed: bytesOf(packed),
      })),
    );
  }
}

/** A condition on `delivery_rows`. */
export const holdsIsin = (isin: string): SQL =>
  sql`${deliveryRows.firstIsin} <= ${isin} and ${deliveryRows.lastIsin} >= ${isin}
    and ${isin} = any(string_to_array(${deliveryRows.held}, ','))`;

export async function loadTold(
  tx: Database,
  { firmId, id }: Named,
  where?: SQL,
): Promise<(ToldBatch & { key: string })[]> {
  const rows = await tx
    .select({ key: deliveryRows.key, isins: deliveryRows.isins, packed: asBuffer(deliveryRows.packed) })
    .from(deliveryRows)
    .where(and(eq(deliveryRows.firmId, firmId), eq(deliveryRows.deliveryId, id), where))
    .orderBy(asc(deliveryRows.key), asc(deliveryRows.firstIsin));
  return rows.map((row) => ({ ...row, isins: row.isins.split(',') }));
}

export function fileAt({ files }: DeliveryRow, index: number): FrozenFile {
  const file = files[index];
  if (!file) throw new HubError(404, 'The delivery has no such file.');
  return file;
}

/** A file's bytes, piece by piece. After the last it throws if they are not those that were approved. */
export async function* piecesOf(delivery: DeliveryRow, index: number): AsyncGenerator<Buffer> {
  const { name, size, sha256 } = fileAt(delivery, index);
  const ofFile = and(eq(deliveryParts.deliveryId, delivery.id), eq(deliveryParts.file, index));
  const hash = createHash('sha256');
  for (let [part, done] = [0, 0]; done < size; part++) {
    const [row] = await inFirm(delivery.firmId, (tx) =>
      tx
        .select({ bytes: asBuffer(deliveryParts.bytes) })
        .from(deliveryParts)
        .where(and(ofFile, eq(deliveryParts.part, part))),
    );
    if (!row) break;
    const piece = await promisify(inflate)(row.bytes);
    hash.update(piece);
    done += piece.length;
    yield piece;
  }
  if (hash.digest('hex') !== sha256) throw new HubError(500, `The stored ${name} does not match its SHA-256.`);
}

/** The file is checked whole before any of it is sent. */
export async function frozenFile(delivery: DeliveryRow, index: number): Promise<Download> {
  const { name, format } = fileAt(delivery, index);
  const spool = await Spool.open();
  try {
    for await (const piece of piecesOf(delivery, index)) await spool.append(piece);
  } catch (error) {
    await spool.close();
    throw error;
  }
  return { name, format, content: spool.stream() };
}
