import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { and, asc, eq } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { importParts } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { Download } from '@/lib/contract/download';
import { asBuffer, asBytea } from '@/lib/store/bytes';
import { findImport, type ImportHead } from './stored-import';

const PART_BYTES = 1024 * 1024;

/** A workbook is a zip archive, and would get no smaller. */
const isZip = (bytes: Uint8Array): boolean => Buffer.from('PK\x03\x04').equals(bytes.subarray(0, 4));

/** Done before the transaction, and off this thread. */
export const packOriginal = (bytes: Uint8Array): Promise<Buffer> =>
  promisify(gzip)(bytes, { level: isZip(bytes) ? 0 : 1 });

export async function saveOriginal(tx: Database, firmId: string, importId: string, packed: Buffer): Promise<void> {
  for (let part = 0; part * PART_BYTES < packed.length; part++) {
    const bytes = asBytea(packed.subarray(part * PART_BYTES, (part + 1) * PART_BYTES));
    await tx.insert(importParts).values({ firmId, importId, part, bytes });
  }
}

export async function loadOriginal(tx: Database, { id, firmId }: ImportHead): Promise<Buffer> {
  const parts = await tx
    .select({ bytes: asBuffer(importParts.bytes) })
    .from(importParts)
    .where(and(eq(importParts.firmId, firmId), eq(importParts.importId, id)))
    .orderBy(asc(importParts.part));
  return promisify(gunzip)(Buffer.concat(parts.map(({ bytes }) => bytes)));
}

export function downloadOriginal({ firmId }: Actor, id: string): Promise<Download> {
  return inFirm(firmId, async (tx) => {
    const row = await findImport(tx, firmId, id);
    return { name: row.filename, format: 'binary', content: await loadOriginal(tx, row) };
  });
}
