import { and, asc, eq } from 'drizzle-orm';
import { inFirm } from '@/db/database';
import { imports } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { Audit } from '@/lib/check/auditor';
import { recommend } from '@/lib/check/recommendations';
import type { ImportAudit } from '@/lib/contract/endpoints/audit';
import { fieldRefOf } from '@/lib/share-classes/views/fields';
import { groupView } from '@/lib/share-classes/views/findings';
import { currentSummaries, keepAudit } from './current-scores';
import { isModelConnected } from './firm-settings';
import { readImport } from './open-import';
import { auditStamp, findImport, IMPORT_HEAD, type ImportRow, withIsins } from './stored-import';
import { importReportOf, importSummaryOf, NO_AUDIT } from './views/import';

/** The audit shows the other files by name alone, and a ZIP may have a thousand. */
const MOST_SIBLINGS_CHECKED = 20;

/** Checks the import's ISINs as they stand now, and keeps the result until the firm's data changes again. */
async function auditAgain(actor: Actor, head: ImportRow): Promise<Audit> {
  const { firmId } = actor;
  const { stamp, audit } = await readImport(actor, head.id, async ({ tx, row, tasks }) => ({
    stamp: await auditStamp(tx, firmId),
    audit: await tasks.audit(await withIsins(tx, row), row.rejected),
  }));
  await inFirm(firmId, (tx) => keepAudit(tx, head, audit, stamp));
  return audit;
}

function currentAudit(actor: Actor, row: ImportRow, stamp: string): Audit | Promise<Audit> {
  if (row.status !== 'applied') return NO_AUDIT;
  return row.auditedAt === stamp ? row.audit : auditAgain(actor, row);
}

export async function importAudit(actor: Actor, id: string): Promise<ImportAudit> {
  const { firmId } = actor;
  const { row, stamp } = await inFirm(firmId, async (tx) => ({
    row: await findImport(tx, firmId, id),
    stamp: await auditStamp(tx, firmId),
  }));
  const audit = await currentAudit(actor, row, stamp);
  const ofUpload = and(eq(imports.firmId, firmId), eq(imports.uploadId, row.uploadId));
  const siblings = await inFirm(firmId, async (tx) =>
    currentSummaries(
      tx,
      firmId,
      await tx.select(IMPORT_HEAD).from(imports).where(ofUpload).orderBy(asc(imports.position)),
      MOST_SIBLINGS_CHECKED,
    ),
  );
  return {
    ...importReportOf(row.counts, audit, row.settings.qualityThreshold, row.plan),
    import: importSummaryOf({ ...row, qualityScore: audit.scores.overall }),
    upload_files: siblings,
    field_quality: audit.fields
      .map(({ field, scores }) => ({ field: fieldRefOf(field), scores }))
      .sort((a, b) => (a.scores.overall ?? 100) - (b.scores.overall ?? 100)),
    recommendations: recommend(audit.groups.map(groupView), audit.scores),
    model_connected: isModelConnected(),
  };
}
