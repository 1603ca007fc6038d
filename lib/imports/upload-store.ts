import { isDeepStrictEqual, promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { and, asc, eq, gt, isNull, lt, notExists, type SQL, sql } from 'drizzle-orm';
import { type Database, database, inFirm } from '@/db/database';
import { importParts, imports } from '@/db/schema/hub';
import { jobs, uploadParts, uploadResults } from '@/db/schema/jobs';
import type { FileResult } from '@/lib/contract/endpoints/uploads';
import type { Chore } from '@/lib/jobs/kind';
import { isUnfinished } from '@/lib/jobs/lines';
import { asBuffer, asBytea, fileFrom } from '@/lib/store/bytes';
import { deleteAbandonedChunks } from './chunks';
import { failedResult } from './views/upload';

const PART_BYTES = 1024 * 1024;

/** One file of an upload, by its index. */
export interface FilePlace {
  firmId: string;
  uploadId: string;
  file: number;
}

const partsOf = ({ uploadId, file }: FilePlace): SQL | undefined =>
  and(eq(uploadParts.uploadId, uploadId), eq(uploadParts.file, file));

/** A workbook is a zip archive and a PDF is compressed within, so neither would get much smaller. */
const isCompressed = (bytes: Uint8Array): boolean =>
  ['PK\x03\x04', '%PDF'].includes(String.fromCharCode(...bytes.subarray(0, 4)));

// A file's job mostly begins at once, in the process that stored it, and need not fetch it again.
const local = globalThis as { hubLastStored?: { place: FilePlace; bytes: WeakRef<Uint8Array> } };

export async function storeFile(place: FilePlace, bytes: Uint8Array): Promise<void> {
  const packed = await promisify(gzip)(bytes, {
    level: isCompressed(bytes) ? 0 : 1,
    chunkSize: Math.min(bytes.length + 64, PART_BYTES),
  });
  for (let part = 0; part * PART_BYTES < packed.length; part++) {
    const piece = asBytea(packed.subarray(part * PART_BYTES, (part + 1) * PART_BYTES));
    await inFirm(place.firmId, (tx) => tx.insert(uploadParts).values({ ...place, part, bytes: piece }));
  }
  local.hubLastStored = { place, bytes: new WeakRef(bytes) };
}

export async function loadFile(place: FilePlace): Promise<Uint8Array> {
  const atHand = isDeepStrictEqual(local.hubLastStored?.place, place) && local.hubLastStored?.bytes.deref();
  if (atHand) return atHand;
  const parts = await inFirm(place.firmId, (tx) =>
    tx
      .select({ bytes: asBuffer(uploadParts.bytes) })
      .from(uploadParts)
      .where(partsOf(place))
      .orderBy(asc(uploadParts.part)),
  );
  return fileFrom(parts);
}

export async function dropFiles(tx: Database, uploadId: string): Promise<void> {
  await tx.delete(uploadParts).where(eq(uploadParts.uploadId, uploadId));
}

const packed = async (result: FileResult): Promise<SQL> => asBytea(await promisify(gzip)(JSON.stringify(result)));

/** Keeps the file's result. Its bytes become its import's original, if it has an import. */
export async function settleFile(tx: Database, place: FilePlace, result: FileResult): Promise<void> {
  const importId = result.import_id;
  if (importId) {
    await tx.execute(sql`insert into ${importParts} (firm_id, import_id, part, bytes)
      select firm_id, ${importId}, part, bytes from ${uploadParts} where ${partsOf(place)}`);
  }
  await tx.delete(uploadParts).where(partsOf(place));
  await tx.insert(uploadResults).values({ ...place, importId, result: await packed(result) });
}

/** In the order of the files, as far as the job has come. */
export async function storedResults(tx: Database, uploadId: string, only?: SQL): Promise<FileResult[]> {
  const rows = await tx
    .select({ result: asBuffer(uploadResults.result) })
    .from(uploadResults)
    .where(and(eq(uploadResults.uploadId, uploadId), only))
    .orderBy(asc(uploadResults.file));
  const results: FileResult[] = [];
  for (const { result } of rows) results.push(JSON.parse(String(await promisify(gunzip)(result))));
  return results;
}

/** The results of the files that have no import. */
export const refusedFiles = (tx: Database, uploadId: string): Promise<FileResult[]> =>
  storedResults(tx, uploadId, isNull(uploadResults.importId));

/** A result quotes its file. */
export async function eraseResult(
  tx: Database,
  row: { id: string; uploadId: string; filename: string },
): Promise<void> {
  await tx
    .update(uploadResults)
    .set({ importId: null, result: await packed(failedResult(row.filename, 'This import has since been erased.')) })
    .where(and(eq(uploadResults.uploadId, row.uploadId), eq(uploadResults.importId, row.id)));
}

/** Replaces the stored results of the imports after this one, where `rewrite` gives another. */
export async function rewriteLaterResults(
  tx: Database,
  { firmId, position }: { firmId: string; position: number },
  rewrite: (result: FileResult) => FileResult | undefined,
): Promise<void> {
  const later = await tx
    .select({ uploadId: uploadResults.uploadId, file: uploadResults.file })
    .from(uploadResults)
    .innerJoin(imports, eq(imports.id, uploadResults.importId))
    .where(and(eq(imports.firmId, firmId), gt(imports.position, position)));
  for (const { uploadId, file } of later) {
    const isFile = eq(uploadResults.file, file);
    const [result] = (await storedResults(tx, uploadId, isFile)).map(rewrite);
    if (result)
      await tx
        .update(uploadResults)
        .set({ result: await packed(result) })
        .where(and(eq(uploadResults.uploadId, uploadId), isFile));
  }
}

/** What a request left that broke off before it had queued its job. */
export const forgetAbandonedUploads: Chore = {
  name: 'forget-abandoned-uploads',
  async run() {
    await deleteAbandonedChunks();
    const db = await database();
    const itsJob = db
      .select({ id: jobs.id })
      .from(jobs)
      .where(and(eq(jobs.id, uploadParts.uploadId), isUnfinished));
    await db
      .delete(uploadParts)
      .where(and(lt(uploadParts.createdAt, sql`now() - interval '6 hours'`), notExists(itsJob)));
  },
};
