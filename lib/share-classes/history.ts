import { and, asc, eq } from 'drizzle-orm';
import { readFirm } from '@/db/database';
import { contributions, imports } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { HistoryEntry } from '@/lib/contract/endpoints/funds';
import type { FieldInfo } from '@/lib/contract/schemas/fields';
import { contentOf, stateOfCell } from '@/lib/record/contribution';
import { lineageOf, type Mention } from '@/lib/record/lineage';
import { cellAddress, columnFor } from '@/lib/record/place';
import type { DataType } from '@/lib/standards/types';
import { findShareClass } from './edits';
import { fieldInfoOf, requestedField } from './views/fields';

interface Entry {
  who: string | null;
  createdAt: Date;
  source: Pick<typeof imports.$inferSelect, 'id' | 'filename' | 'who' | 'createdAt' | 'plan'> | null;
}

function entryView({ entry, contribution, id, effect, reason }: Mention<Entry>, current: boolean): HistoryEntry {
  const { source } = entry;
  const cell = contribution.sources[id];
  const origin = cell?.origin ?? contribution.origin;
  const table = origin && source?.plan.tables[origin.table];
  const column = table && columnFor(table, contribution.standard, id);
  const value = contentOf(contribution, id) || null;
  return {
    at: (source ?? entry).createdAt.toISOString(),
    who: source?.who ?? entry.who ?? '',
    kind: contribution.kind,
    import_id: source?.id ?? null,
    filename: source?.filename ?? null,
    sheet: table?.sheet ?? null,
    cell: table && column && !contribution.document ? cellAddress(table, column, origin) : null,
    header: column?.name ?? null,
    page: column?.fact?.page ?? origin?.page ?? null,
    quote: column?.fact?.quote ?? null,
    original: cell?.text ?? value,
    done: cell?.done ?? null,
    value,
    state: stateOfCell(value, contribution.flagged[id]?.state),
    effect,
    note: reason ?? contribution.note ?? null,
    current,
  };
}

export function valueHistory(
  { firmId }: Actor,
  isin: string,
  query: { data_type: DataType; field: string },
): Promise<{ field: FieldInfo; entries: HistoryEntry[] }> {
  const field = requestedField(query.data_type, query.field);
  return readFirm(firmId, async (tx) => {
    await findShareClass(tx, firmId, isin);
    const { contribution, who, createdAt } = contributions;
    const source = {
      id: imports.id,
      filename: imports.filename,
      who: imports.who,
      createdAt: imports.createdAt,
      plan: imports.plan,
    };
    const entries = await tx
      .select({ contribution, who, createdAt, source })
      .from(contributions)
      .leftJoin(imports, and(eq(imports.firmId, firmId), eq(imports.id, contributions.importId)))
      .where(
        and(eq(contributions.firmId, firmId), eq(contributions.isin, isin), eq(contributions.standard, field.standard)),
      )
      .orderBy(asc(contributions.position));
    const mentions = lineageOf(isin, field, entries).reverse();
    const current = mentions.find(({ effect }) => effect === 'applied');
    return { field: fieldInfoOf(field), entries: mentions.map((mention) => entryView(mention, mention === current)) };
  });
}
