import { desc, eq } from 'drizzle-orm';
import { inFirm } from '@/db/database';
import { imports } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { currentSummaries } from './current-scores';
import { findImport, IMPORT_HEAD, withIsins } from './stored-import';

export function listImports(
  { firmId }: Actor,
  page: { limit: number; offset: number },
): Promise<{ rows: ImportSummary[]; total: number }> {
  return inFirm(firmId, async (tx) => {
    const isOwn = eq(imports.firmId, firmId);
    const heads = await tx
      .select(IMPORT_HEAD)
      .from(imports)
      .where(isOwn)
      .orderBy(desc(imports.position))
      .limit(page.limit)
      .offset(page.offset);
    return { rows: await currentSummaries(tx, firmId, heads), total: await tx.$count(imports, isOwn) };
  });
}

export async function isinsOfImport({ firmId }: Actor, id: string): Promise<{ isins: string[] }> {
  const { isins } = await inFirm(firmId, async (tx) => withIsins(tx, await findImport(tx, firmId, id)));
  return { isins };
}
