import type { Entry } from '@/lib/record/contribution';
import { shareClassAsOf } from '@/lib/record/fold';
import type { ShareClass } from '@/lib/record/types';
import { todayUtc } from '@/lib/standards/calendar';
import { STANDARD_IDS, type StandardId } from '@/lib/standards/types';
import { createUnpacker, packed, type StoredContribution } from './packing';
import { BATCH_BYTES, type History, type Page, pagesOf, type RecordStore, type ShareClassUpdate } from './record-store';

/** Rows of a table. Their large documents go apart, one a line, so that the database parses each only once. */
export interface WireRows {
  columns: string;
  documents: string;
}

/** The rows of each table, as JSON text. */
export interface WireUpdates {
  funds: string;
  records: WireRows;
  contributions: WireRows;
  dropped: { isin: string; standard: string }[];
  gone: string[];
}

/** A JSON array of what the firm has for the first `covered` of the ISINs that were asked for. */
export interface WirePage {
  items: string;
  covered: number;
}

/**
 * A store in JSON text, which goes between the worker and the database as it is. So the thread that answers requests
 * neither parses nor builds an import's documents.
 */
export interface WireStore {
  shareClasses(isins: string[], standard?: StandardId): Promise<WirePage>;
  /** The dictionaries are by their imports' positions. */
  histories(isins: string[]): Promise<WirePage & { dictionaries: [number, string][] }>;
  contributed(importId: string, isins: string[]): Promise<WirePage & { dictionary: string | null }>;
  save(updates: WireUpdates): Promise<void>;
  restate(isins: string[], contributions: string): Promise<void>;
}

class Rows {
  private readonly columns: object[] = [];
  private readonly documents: string[] = [];
  size = 0;

  add(columns: object, document: string): void {
    this.columns.push(columns);
    this.documents.push(document);
    this.size += document.length;
  }

  forWire(): WireRows {
    return { columns: JSON.stringify(this.columns), documents: this.documents.join('\n') };
  }
}

/** Takes updates until they fill a batch. */
function nextBatch(updates: Iterator<ShareClassUpdate>, dictionary?: Buffer): { batch: WireUpdates; isLast: boolean } {
  const [records, contributions] = [new Rows(), new Rows()];
  const funds: object[] = [];
  const { dropped, gone }: Pick<WireUpdates, 'dropped' | 'gone'> = { dropped: [], gone: [] };
  let isLast = false;
  while (records.size + contributions.size < BATCH_BYTES) {
    const { done, value }: IteratorResult<ShareClassUpdate, undefined> = updates.next();
    isLast = done === true;
    if (done) break;
    const { isin, name, fundKey } = value;
    if (value.dropped.length === STANDARD_IDS.length) {
      gone.push(isin);
      continue;
    }
    funds.push({ isin, name, fundKey });
    for (const { record, ...beside } of value.readinesses)
      records.add({ isin, standard: record.standard, ...beside }, JSON.stringify(record));
    for (const { contribution, changes } of value.contributions)
      contributions.add({ isin, standard: contribution.standard, changes }, packed(contribution, dictionary));
    for (const standard of value.dropped) dropped.push({ isin, standard });
  }
  const rows = { records: records.forWire(), contributions: contributions.forWire() };
  return { batch: { funds: JSON.stringify(funds), ...rows, dropped, gone }, isLast };
}

type StoredHistory = Omit<History, 'entries'> & {
  entries: (Omit<Entry, 'contribution'> & { contribution: StoredContribution })[];
};

async function all<T>(isins: string[], load: (isins: string[]) => Promise<Page<T>>): Promise<T[]> {
  const items: T[] = [];
  for await (const page of pagesOf([...new Set(isins)].sort(), load)) items.push(...page.items);
  return items;
}

export function overWire(wire: WireStore): RecordStore {
  const shareClassPage: RecordStore['shareClassPage'] = async (isins, standard) => {
    const { items, covered } = await wire.shareClasses(isins, standard);
    const [stored, today]: [ShareClass[], string] = [JSON.parse(items), todayUtc()];
    return { isins: isins.slice(0, covered), items: stored.map((shareClass) => shareClassAsOf(shareClass, today)) };
  };

  const historyPage: RecordStore['historyPage'] = async (isins) => {
    const page = await wire.histories(isins);
    const dictionaries = new Map(page.dictionaries.map(([position, text]) => [position, Buffer.from(text)]));
    const items = (JSON.parse(page.items) as StoredHistory[]).map(({ entries, ...fund }) => ({
      ...fund,
      get entries(): Entry[] {
        const unpacked = createUnpacker();
        return entries.map(({ source, contribution }) => ({
          source,
          contribution: unpacked(contribution, dictionaries.get(source.position)),
        }));
      },
    }));
    return { isins: isins.slice(0, page.covered), items };
  };

  return {
    shareClassPage,
    historyPage,
    shareClasses: (isins, standard) => all(isins, (some) => shareClassPage(some, standard)),
    histories: (isins) => all(isins, historyPage),
    contributed: (importId, isins) =>
      all(isins, async (some) => {
        const page = await wire.contributed(importId, some);
        const dictionary = page.dictionary === null ? undefined : Buffer.from(page.dictionary);
        const unpacked = createUnpacker();
        const items = (JSON.parse(page.items) as StoredContribution[]).map((stored) => unpacked(stored, dictionary));
        return { isins: some.slice(0, page.covered), items };
      }),
    async save(updates, dictionary) {
      const [left, bytes] = [
        updates[Symbol.iterator](),
        dictionary === undefined ? undefined : Buffer.from(dictionary),
      ];
      for (;;) {
        const { batch, isLast } = nextBatch(left, bytes);
        if (batch.funds !== '[]' || batch.gone.length > 0) await wire.save(batch);
        if (isLast) return;
      }
    },
    restate: (restated) => wire.restate([...new Set(restated.map(({ isin }) => isin))], JSON.stringify(restated)),
  };
}
