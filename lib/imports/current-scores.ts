import { and, eq, inArray } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { imports } from '@/db/schema/hub';
import type { Audit } from '@/lib/check/auditor';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { recordStoreOf } from '@/lib/store/database-store';
import { auditImport } from './review/contributed';
import { auditStamp, findImport, type ImportHead, withIsins } from './stored-import';
import { importSummaryOf } from './views/import';

/** How many ISINs one list may check again. That happens on the thread that answers requests. */
const MOST_CHECKED = 500;

/** Keeps an audit for the next look. An import that a job is changing gets its own, so there is no waiting for it. */
export async function keepAudit(
  tx: Database,
  { id, firmId }: ImportHead,
  audit: Audit,
  auditedAt: string,
): Promise<void> {
  const ifFree = tx
    .select({ id: imports.id })
    .from(imports)
    .where(and(eq(imports.firmId, firmId), eq(imports.id, id), eq(imports.status, 'applied')))
    .for('no key update', { skipLocked: true });
  await tx
    .update(imports)
    .set({ audit, auditedAt, qualityScore: audit.scores.overall })
    .where(inArray(imports.id, ifFree));
}

/** Each import with the score that its audit shows now. One too large to check here has none until its audit is opened. */
export async function currentSummaries(
  tx: Database,
  firmId: string,
  heads: ImportHead[],
  mostChecked = MOST_CHECKED,
): Promise<ImportSummary[]> {
  const stamp = await auditStamp(tx, firmId);
  const summaries: ImportSummary[] = [];
  let left = mostChecked;
  for (const head of heads) {
    const summary = importSummaryOf(head);
    if (head.status !== 'applied' || head.auditedAt === stamp) summaries.push(summary);
    else if (head.counts.isins > left) summaries.push({ ...summary, quality_score: null, score_outdated: true });
    else {
      left -= head.counts.isins;
      const { rejected } = await findImport(tx, firmId, head.id);
      const audit = await auditImport(recordStoreOf(tx, firmId), await withIsins(tx, head), rejected);
      await keepAudit(tx, head, audit, stamp);
      summaries.push({ ...summary, quality_score: audit.scores.overall });
    }
  }
  return summaries;
}
