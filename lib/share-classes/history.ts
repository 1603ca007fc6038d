import { and, eq } from 'drizzle-orm';
import { type Database, readFirm } from '@/db/database';
import { contributions, imports } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { HistoryEntry, ValueSource } from '@/lib/contract/endpoints/funds';
import type { FieldInfo } from '@/lib/contract/schemas/fields';
import { contentOf, type Entry, type Origin, stateOfCell } from '@/lib/record/contribution';
import { lineageOf, type Mention, originsOf } from '@/lib/record/lineage';
import { cellAddress, type Place, placeKeys } from '@/lib/record/place';
import { rowScopeOf } from '@/lib/record/scopes';
import { todayUtc } from '@/lib/standards/calendar';
import { fieldOf } from '@/lib/standards/fields';
import { type DataType, STANDARD_OF, type StandardId } from '@/lib/standards/types';
import { recordStoreOf } from '@/lib/store/database-store';
import { type AskedPlace, findPlaces } from '@/lib/store/places';
import { findShareClass } from './edits';
import { chosenScope, type ScopeChoice, scopeNamed } from './scope-choice';
import { fieldInfoOf, requestedField } from './views/fields';

type Upload = Pick<typeof imports.$inferSelect, 'id' | 'filename' | 'sender' | 'who' | 'createdAt'>;

interface StoredEntry extends Entry {
  who: string | null;
  createdAt: Date;
  upload: Upload | null;
}

const originOf = ({ contribution, id }: Mention<StoredEntry>): Origin | undefined =>
  contribution.sources[id]?.origin ?? contribution.origin;

function placeAskedBy(mention: Mention<StoredEntry>): AskedPlace | undefined {
  const [{ upload }, origin] = [mention.entry, originOf(mention)];
  if (!upload || !origin) return undefined;
  return { importId: upload.id, keys: placeKeys(origin.table, mention.contribution.standard, mention.id) };
}

function entryView(mention: Mention<StoredEntry>, { table, column }: Partial<Place> = {}): HistoryEntry {
  const { entry, contribution, id, date, effect, reason, current } = mention;
  const { upload: source } = entry;
  const cell = contribution.sources[id];
  const origin = originOf(mention);
  const value = contentOf(contribution, id) || null;
  return {
    at: (source ?? entry).createdAt.toISOString(),
    who: source?.who ?? entry.who ?? '',
    kind: contribution.kind,
    import_id: source?.id ?? null,
    filename: source?.filename ?? null,
    sheet: table?.sheet ?? null,
    cell: table && column && origin && !contribution.document ? cellAddress(table, column, origin) : null,
    header: column?.name ?? null,
    page: column?.page ?? origin?.page ?? null,
    quote: column?.quote ?? null,
    original: cell?.text ?? value,
    done: cell?.done ?? null,
    value,
    state: stateOfCell(value, contribution.flagged[id]?.state),
    effect,
    note: reason ?? contribution.note ?? null,
    date: date ?? null,
    current: current ?? false,
    after_entry_cost: cell?.afterEntryCost !== undefined,
  };
}

async function entriesOf(tx: Database, firmId: string, isin: string, standard: StandardId): Promise<StoredEntry[]> {
  const { position, who, createdAt } = contributions;
  const upload = {
    id: imports.id,
    filename: imports.filename,
    sender: imports.sender,
    who: imports.who,
    createdAt: imports.createdAt,
  };
  const authors = await tx
    .select({ position, who, createdAt, upload })
    .from(contributions)
    .leftJoin(imports, and(eq(imports.firmId, firmId), eq(imports.id, contributions.importId)))
    .where(and(eq(contributions.firmId, firmId), eq(contributions.isin, isin), eq(contributions.standard, standard)));
  const byPosition = new Map(authors.map((author) => [author.position, author]));
  const [history] = await recordStoreOf(tx, firmId).histories([isin]);
  return (history?.entries ?? []).flatMap((entry) => {
    const author = entry.contribution.standard === standard && byPosition.get(entry.source.position);
    return author ? { ...author, ...entry } : [];
  });
}

export async function valueHistory(
  { firmId }: Actor,
  isin: string,
  query: { data_type: DataType; field: string } & ScopeChoice,
): Promise<{ field: FieldInfo; entries: HistoryEntry[] }> {
  const field = requestedField(query.data_type, query.field);
  const mentions = await readFirm(firmId, async (tx) => {
    const scope = chosenScope((await findShareClass(tx, firmId, isin)).records[field.standard], field, query);
    const entries = await entriesOf(tx, firmId, isin, field.standard);
    return lineageOf({ isin, field, scope }, entries, todayUtc()).reverse();
  });
  const places = await findPlaces(firmId, mentions.map(placeAskedBy));
  return { field: fieldInfoOf(field), entries: mentions.map((mention, index) => entryView(mention, places[index])) };
}

/** The files and edits that a record's present values come from, each with its fields. */
export function valueSources(
  { firmId }: Actor,
  isin: string,
  query: { data_type: DataType } & ScopeChoice,
): Promise<{ rows: ValueSource[] }> {
  const standard = STANDARD_OF[query.data_type];
  return readFirm(firmId, async (tx) => {
    const record = (await findShareClass(tx, firmId, isin)).records[standard];
    const scope = record && scopeNamed(record, rowScopeOf(record), query)?.key;
    const origins = originsOf({ isin, standard, scope }, await entriesOf(tx, firmId, isin, standard), todayUtc());
    const sources = new Map<number, ValueSource>();
    for (const [
      id,
      {
        source: { position },
        upload,
        who,
        createdAt,
      },
    ] of origins) {
      const source = sources.get(position) ?? {
        filename: upload?.filename ?? null,
        sender: upload?.sender ?? null,
        who: upload?.who ?? who ?? '',
        at: (upload?.createdAt ?? createdAt).toISOString(),
        fields: [],
      };
      source.fields.push(fieldOf(standard, id).key);
      sources.set(position, source);
    }
    return { rows: [...sources].sort(([a], [b]) => a - b).map(([, source]) => source) };
  });
}
