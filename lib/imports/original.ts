import { and, asc, eq } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { importParts } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { Download } from '@/lib/contract/download';
import { asBuffer, fileFrom } from '@/lib/store/bytes';
import { findImport, type ImportHead } from './stored-import';

export async function loadOriginal(tx: Database, { id, firmId }: Pick<ImportHead, 'id' | 'firmId'>): Promise<Buffer> {
  const parts = await tx
    .select({ bytes: asBuffer(importParts.bytes) })
    .from(importParts)
    .where(and(eq(importParts.firmId, firmId), eq(importParts.importId, id)))
    .orderBy(asc(importParts.part));
  return fileFrom(parts);
}

export function downloadOriginal({ firmId }: Actor, id: string): Promise<Download> {
  return inFirm(firmId, async (tx) => {
    const row = await findImport(tx, firmId, id);
    return { name: row.filename, format: 'binary', content: await loadOriginal(tx, row) };
  });
}
