import { and, eq } from 'drizzle-orm';
import { readFirm } from '@/db/database';
import { contributions, imports } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { HistoryEntry } from '@/lib/contract/endpoints/funds';
import type { FieldInfo } from '@/lib/contract/schemas/fields';
import { contentOf, type Entry, stateOfCell } from '@/lib/record/contribution';
import { lineageOf, type Mention } from '@/lib/record/lineage';
import { cellAddress, columnFor } from '@/lib/record/place';
import { todayUtc } from '@/lib/standards/calendar';
import type { DataType } from '@/lib/standards/types';
import { recordStoreOf } from '@/lib/store/database-store';
import { findShareClass } from './edits';
import { chosenScope, type ScopeChoice } from './scope-choice';
import { fieldInfoOf, requestedField } from './views/fields';

type Upload = Pick<typeof imports.$inferSelect, 'id' | 'filename' | 'who' | 'createdAt' | 'plan'>;

interface StoredEntry extends Entry {
  who: string | null;
  createdAt: Date;
  upload: Upload | null;
}

function entryView({ entry, contribution, id, date, effect, reason, current }: Mention<StoredEntry>): HistoryEntry {
  const { upload: source } = entry;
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
    date: date ?? null,
    current: current ?? false,
  };
}

export function valueHistory(
  { firmId }: Actor,
  isin: string,
  query: { data_type: DataType; field: string } & ScopeChoice,
): Promise<{ field: FieldInfo; entries: HistoryEntry[] }> {
  const field = requestedField(query.data_type, query.field);
  return readFirm(firmId, async (tx) => {
    const scope = chosenScope((await findShareClass(tx, firmId, isin)).records[field.standard], field, query);
    const { position, who, createdAt } = contributions;
    const upload = {
      id: imports.id,
      filename: imports.filename,
      who: imports.who,
      createdAt: imports.createdAt,
      plan: imports.plan,
    };
    const authors = await tx
      .select({ position, who, createdAt, upload })
      .from(contributions)
      .leftJoin(imports, and(eq(imports.firmId, firmId), eq(imports.id, contributions.importId)))
      .where(
        and(eq(contributions.firmId, firmId), eq(contributions.isin, isin), eq(contributions.standard, field.standard)),
      );
    const byPosition = new Map(authors.map((author) => [author.position, author]));
    const [history] = await recordStoreOf(tx, firmId).histories([isin]);
    const entries = (history?.entries ?? []).flatMap((entry) => {
      const author = entry.contribution.standard === field.standard && byPosition.get(entry.source.position);
      return author ? { ...author, ...entry } : [];
    });
    const mentions = lineageOf({ isin, field, scope }, entries, todayUtc()).reverse();
    return { field: fieldInfoOf(field), entries: mentions.map(entryView) };
  });
}
