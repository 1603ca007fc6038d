import { and, count, desc, eq, isNotNull, max } from 'drizzle-orm';
import { inFirm } from '@/db/database';
import { imports } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { ImportSummary } from '@/lib/contract/schemas/import';
import { findImport, IMPORT_HEAD, updateImport, withIsins } from './stored-import';
import { importSummaryOf } from './views/import';

interface Sender {
  sender: string;
  last_delivered_at: string;
  imports: number;
}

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
    return { rows: heads.map(importSummaryOf), total: await tx.$count(imports, isOwn) };
  });
}

export async function sendersOf({ firmId }: Actor): Promise<{ rows: Sender[] }> {
  const senders = await inFirm(firmId, (tx) =>
    tx
      .select({ sender: imports.sender, last: max(imports.createdAt), imports: count() })
      .from(imports)
      .where(and(eq(imports.firmId, firmId), isNotNull(imports.sender), eq(imports.status, 'applied')))
      .groupBy(imports.sender)
      .orderBy(imports.sender),
  );
  return {
    rows: senders.flatMap(({ sender, last, imports }) =>
      sender && last ? { sender, last_delivered_at: last.toISOString(), imports } : [],
    ),
  };
}

export function setSender({ firmId }: Actor, id: string, sender: string | null): Promise<ImportSummary> {
  return inFirm(firmId, async (tx) =>
    importSummaryOf(await updateImport(tx, await findImport(tx, firmId, id), { sender: sender || null })),
  );
}

export async function isinsOfImport({ firmId }: Actor, id: string): Promise<{ isins: string[] }> {
  const { isins } = await inFirm(firmId, async (tx) => withIsins(tx, await findImport(tx, firmId, id)));
  return { isins };
}
