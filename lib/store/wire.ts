import type { Entry } from '@/lib/record/contribution';
import { recordAsOf } from '@/lib/record/fold';
import type { FundRecord, ShareClass } from '@/lib/record/types';
import { todayUtc } from '@/lib/standards/calendar';
import { STANDARD_IDS } from '@/lib/standards/types';
import { Packing, type StoredContribution, unpacked } from './packing';
import {
  BATCH_BYTES,
  type History,
  type Needs,
  type Page,
  pagesOf,
  type RecordStore,
  type ShareClassUpdate,
} from './record-store';

/** Rows of a table. Their large documents go apart, one a line, so that the database parses each only once. */
export interface WireRows {
  columns: string;
  documents: string;
}

/** The rows of each table, as JSON text. */
export interface WireUpdates {
  funds: string;
  records: WireRows & { bases: string };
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
  shareClasses(isins: string[], needs?: Needs): Promise<WirePage>;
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

type Basis = Pick<FundRecord, 'stamps' | 'scoped'>;

/** The JSON of the columns `record` and `basis`. Where values wait, every reader may have to fold them in, and needs all. */
function inTwo(record: FundRecord): [own: string, basis: string] {
  if (record.pending) return [JSON.stringify(record), '{}'];
  const { stamps, scoped, ...own } = record;
  return [JSON.stringify(own), JSON.stringify({ stamps, scoped })];
}

/** A share class as it is on the wire. The records that 0.1.0 stored have no basis. */
type WireShareClass = [isin: string, closedFrom: string | null, records: [FundRecord, (Basis | null)?][]];

function shareClassOf([isin, closedFrom, stored]: WireShareClass, today: string): ShareClass {
  const records: ShareClass['records'] = {};
  for (const [record, basis] of stored)
    records[record.standard] = recordAsOf(basis ? Object.assign(record, basis) : record, today);
  return { isin, closedFrom, records };
}

/** Takes updates until they fill a batch. */
function nextBatch(updates: Iterator<ShareClassUpdate>, packing?: Packing): { batch: WireUpdates; isLast: boolean } {
  const [records, contributions] = [new Rows(), new Rows()];
  const bases: string[] = [];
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
    for (const { record, readiness, upcoming, conflicts } of value.readinesses) {
      const [own, basis] = inTwo(record);
      const { ready, readyClosed, blockers, oldestDate, groupDate } = readiness;
      const { standard } = record;
      records.add({ isin, standard, ready, readyClosed, blockers, oldestDate, groupDate, upcoming, conflicts }, own);
      records.size += basis.length;
      bases.push(basis);
    }
    for (const { contribution, changes } of value.contributions)
      contributions.add(
        { isin, standard: contribution.standard, changes },
        JSON.stringify(packing?.pack(contribution) ?? contribution),
      );
    for (const standard of value.dropped) dropped.push({ isin, standard });
  }
  const rows = { records: { ...records.forWire(), bases: bases.join('\n') }, contributions: contributions.forWire() };
  return { batch: { funds: JSON.stringify(funds), ...rows, dropped, gone }, isLast };
}

type StoredHistory = Omit<History, 'entries'> & {
  entries: (Omit<Entry, 'contribution'> & { contribution: StoredContribution })[];
};

/** Its items are parsed on first use, by when the database has been asked for the next page. */
function pageOf<T>(asked: string[], covered: number, parse: () => T[]): Page<T> {
  let items: T[] | undefined;
  return {
    isins: asked.slice(0, covered),
    get items(): T[] {
      items ??= parse();
      return items;
    },
  };
}

async function all<T>(isins: string[], load: (isins: string[]) => Promise<Page<T>>): Promise<T[]> {
  const items: T[] = [];
  for await (const page of pagesOf([...new Set(isins)].sort(), load)) items.push(...page.items);
  return items;
}

export function overWire(wire: WireStore): RecordStore {
  const shareClassPage: RecordStore['shareClassPage'] = async (isins, needs) => {
    const { items, covered } = await wire.shareClasses(isins, needs);
    const today = todayUtc();
    return pageOf(isins, covered, () => (JSON.parse(items) as WireShareClass[]).map((it) => shareClassOf(it, today)));
  };

  const historyPage: RecordStore['historyPage'] = async (isins) => {
    const page = await wire.histories(isins);
    const packings = new Map(page.dictionaries.map(([position, text]) => [position, new Packing(text)]));
    return pageOf(isins, page.covered, () =>
      (JSON.parse(page.items) as StoredHistory[]).map(({ entries, ...fund }) => ({
        ...fund,
        get entries(): Entry[] {
          return entries.map(({ source, contribution }) => ({
            source,
            contribution: unpacked(contribution, packings.get(source.position)),
          }));
        },
      })),
    );
  };

  return {
    shareClassPage,
    historyPage,
    shareClasses: (isins) => all(isins, shareClassPage),
    histories: (isins) => all(isins, historyPage),
    contributed: (importId, isins) =>
      all(isins, async (some) => {
        const page = await wire.contributed(importId, some);
        const packing = page.dictionary === null ? undefined : new Packing(page.dictionary);
        const items = (JSON.parse(page.items) as StoredContribution[]).map((stored) => unpacked(stored, packing));
        return { isins: some.slice(0, page.covered), items };
      }),
    async save(updates, dictionary) {
      const left = updates[Symbol.iterator]();
      const packing = dictionary === undefined ? undefined : new Packing(dictionary);
      for (;;) {
        const { batch, isLast } = nextBatch(left, packing);
        if (batch.funds !== '[]' || batch.gone.length > 0) await wire.save(batch);
        if (isLast) return;
      }
    },
    restate: (restated) => wire.restate([...new Set(restated.map(({ isin }) => isin))], JSON.stringify(restated)),
  };
}
