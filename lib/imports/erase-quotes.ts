import { and, eq, isNotNull, ne } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { imports, setAside } from '@/db/schema/hub';
import type { FindingGroup } from '@/lib/check/auditor';
import { forgetting } from './run/effects';
import type { ImportHead } from './stored-import';
import { rewriteLaterResults } from './upload-store';

// Outside the histories, an import's values are quoted by other imports' findings, and by edits that are set aside.

const ERASED = 'The wording was erased with another import. Open the audit for the present findings.';
/** In place of an audit's stamp, which it never equals: the next look checks the import again. */
const UNWORDED = 'unworded';

const unworded = <Group extends Pick<FindingGroup, 'message' | 'examples'>>(group: Group): Group => ({
  ...group,
  message: ERASED,
  examples: [],
});

/** Any audit may have been renewed while the erased import applied. They are loaded one at a time. */
async function unwordAudits(tx: Database, firmId: string): Promise<void> {
  const isWorded = and(eq(imports.firmId, firmId), ne(imports.auditedAt, UNWORDED));
  for (const { id } of await tx.select({ id: imports.id }).from(imports).where(isWorded)) {
    const isIt = and(isWorded, eq(imports.id, id));
    for (const { audit } of await tx.select({ audit: imports.audit }).from(imports).where(isIt)) {
      const groups = audit.groups.map(unworded);
      await tx
        .update(imports)
        .set({ audit: { ...audit, groups }, auditedAt: UNWORDED })
        .where(isIt);
    }
  }
}

async function forgetInSetAside(tx: Database, { firmId, position }: ImportHead): Promise<void> {
  const isOwn = eq(setAside.firmId, firmId);
  for (const { isin, importId, edits } of await tx
    .select()
    .from(setAside)
    .where(and(isOwn, isNotNull(setAside.edits)))) {
    if (!edits?.some((edit) => edit.position > position)) continue;
    const forgotten = edits.map((edit) =>
      edit.position > position ? { ...edit, contribution: forgetting(edit.contribution, []) } : edit,
    );
    await tx
      .update(setAside)
      .set({ edits: forgotten })
      .where(and(isOwn, eq(setAside.isin, isin), eq(setAside.importId, importId)));
  }
}

/** `isins` are those that the erased import had, or may have had. */
export async function eraseQuotes(tx: Database, erased: ImportHead, isins: string[]): Promise<void> {
  await unwordAudits(tx, erased.firmId);
  await forgetInSetAside(tx, erased);
  const concerned = new Set(isins);
  await rewriteLaterResults(tx, erased, (result) => {
    if (!result.persisted_isins.some((isin) => concerned.has(isin))) return undefined;
    const validation_errors = result.validation_results.validation_errors.map(unworded);
    return { ...result, validation_results: { ...result.validation_results, validation_errors } };
  });
}
