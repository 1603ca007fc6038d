import { and, asc, eq, type SQL } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { imports } from '@/db/schema/hub';
import { jobs } from '@/db/schema/jobs';
import type { Actor } from '@/lib/accounts/authorize';
import { HubError } from '@/lib/contract/error';
import type { JobKind } from '@/lib/jobs/kind';
import type { JobRow } from '@/lib/jobs/lines';
import { enqueue } from '@/lib/jobs/queue';
import { hasId } from '@/lib/store/sql';
import type { OnImport } from '../open-import';
import { IMPORT_HEAD, type ImportHead } from '../stored-import';

export const ofUpload = (firmId: string, uploadId: string): SQL | undefined =>
  and(eq(imports.firmId, firmId), hasId(imports.uploadId, uploadId));

/** In their order. An upload outlives its job as long as it has an import. */
export async function importsOf(tx: Database, firmId: string, uploadId: string): Promise<ImportHead[]> {
  const heads = await tx
    .select(IMPORT_HEAD)
    .from(imports)
    .where(ofUpload(firmId, uploadId))
    .orderBy(asc(imports.position));
  const isKnown =
    heads.length > 0 || (await tx.$count(jobs, and(eq(jobs.firmId, firmId), hasId(jobs.id, uploadId)))) > 0;
  if (!isKnown) throw new HubError(404, 'There is no such upload.');
  return heads;
}

/** A job on all of an upload is queued on its first import. */
export function queueOnUpload<Options>(
  actor: Actor,
  kind: JobKind<OnImport<Options>>,
  uploadId: string,
  options: Options,
): Promise<JobRow> {
  return inFirm(actor.firmId, async (tx) => {
    const [first, ...others] = await importsOf(tx, actor.firmId, uploadId);
    if (!first) throw new HubError(409, 'No file of this upload was saved.');
    const title = others.length > 0 ? `${first.filename} and ${others.length} more` : first.filename;
    return enqueue(tx, actor, kind, { input: { ...options, id: first.id }, title });
  });
}
