import { and, asc, desc, eq, lt, sql } from 'drizzle-orm';
import { type Database, readFirm } from '@/db/database';
import { contributions, funds, imports } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { ImportChanges } from '@/lib/contract/endpoints/imports';
import { isSameLayout } from '@/lib/map/choices';
import { REQUEST_MARKER } from '@/lib/read/request-sheet';
import { stateOfCell } from '@/lib/record/contribution';
import type { Change } from '@/lib/record/draft';
import { isUnnamed } from '@/lib/record/scopes';
import { fieldInfoOf } from '@/lib/share-classes/views/fields';
import { DATA_TYPE_OF, type StandardId } from '@/lib/standards/types';
import { findImport, IMPORT_HEAD, type ImportRow, withIsins } from './stored-import';
import { importSummaryOf } from './views/import';

const EARLIER_IMPORTS_SEARCHED = 500;
const MISSING_LISTED = 500;

async function missingSinceLast(tx: Database, row: ImportRow): Promise<ImportChanges['missing']> {
  // Each document is about an ISIN of its own, so none is missing from the next.
  if (row.status !== 'applied' || (row.plan.document ?? 'table') !== 'table') return null;
  // Nor is a request sheet a list of its sender's funds.
  if (row.layout.includes(REQUEST_MARKER)) return null;
  const earlier = await tx
    .select({ ...IMPORT_HEAD, layout: imports.layout })
    .from(imports)
    .where(and(eq(imports.firmId, row.firmId), eq(imports.status, 'applied'), lt(imports.position, row.position)))
    .orderBy(desc(imports.position))
    .limit(EARLIER_IMPORTS_SEARCHED);
  const previous = earlier.find(
    ({ uploadId, sender, layout }) =>
      uploadId !== row.uploadId &&
      !layout.includes(REQUEST_MARKER) &&
      (!sender || !row.sender || sender === row.sender) &&
      isSameLayout(layout, row.layout),
  );
  if (!previous) return null;
  const present = new Set((await withIsins(tx, row)).isins);
  const missing = (await withIsins(tx, previous)).isins.filter((isin) => !present.has(isin));
  return { previous: importSummaryOf(previous), isins: missing.slice(0, MISSING_LISTED), total: missing.length };
}

export const changeView = (
  standard: StandardId,
  { id, before, after, beforeFlag, afterFlag, replacedEdit = false, scope }: Change,
): ImportChanges['rows'][number]['changes'][number] => ({
  field: fieldInfoOf({ standard, id }),
  before: before || null,
  after: after || null,
  before_state: stateOfCell(before, beforeFlag),
  after_state: stateOfCell(after, afterFlag),
  scope: scope && !isUnnamed(scope) ? scope : null,
  replaced_edit: replacedEdit,
});

export function importChanges(
  { firmId }: Actor,
  id: string,
  page: { limit: number; offset: number },
): Promise<ImportChanges> {
  return readFirm(firmId, async (tx) => {
    const row = await findImport(tx, firmId, id);
    const { isin, standard, changes } = contributions;
    const isChange = and(
      eq(contributions.firmId, firmId),
      eq(contributions.importId, row.id),
      sql`coalesce(json_array_length(${changes}) > 0, true)`,
    );
    const changed = await tx
      .select({ isin, standard, changes, name: funds.name })
      .from(contributions)
      .innerJoin(funds, and(eq(funds.firmId, contributions.firmId), eq(funds.isin, isin)))
      .where(isChange)
      .orderBy(sql`${changes} is null`, asc(isin), asc(standard))
      .limit(page.limit)
      .offset(page.offset);
    const rows = changed.map((entry) => ({
      isin: entry.isin,
      fund_name: entry.name,
      data_type: DATA_TYPE_OF[entry.standard],
      added: entry.changes === null,
      changes: (entry.changes ?? []).map((change) => changeView(entry.standard, change)),
    }));
    return { rows, total: await tx.$count(contributions, isChange), missing: await missingSinceLast(tx, row) };
  });
}
