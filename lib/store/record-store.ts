import type { Conflict } from '@/lib/record/conflicts';
import type { Contribution, Entry } from '@/lib/record/contribution';
import type { Change } from '@/lib/record/draft';
import type { FundRecord, ShareClass } from '@/lib/record/types';
import { forLater } from '@/lib/runtime/batches';
import type { StandardId } from '@/lib/standards/types';

/** A record's readiness on one day. */
export interface Readiness {
  ready: boolean;
  /** Its readiness once the share class's closing date has come; null if it has none. */
  readyClosed: boolean | null;
  blockers: string[];
  oldestDate: string | null;
  /** The date of its oldest dated group. */
  groupDate: string | null;
}

/** A record with what is stored beside it. */
export interface StoredRecord {
  record: FundRecord;
  readiness: Readiness;
  /** Its readiness from each date for which something is pending, earliest first, and whether its name or fund changes then. */
  upcoming?: (Readiness & { from: string; renames?: true })[];
  /** Where values are pending, each with the days between which it is open. */
  conflicts?: (Conflict & { from?: string; until?: string })[];
}

/** A stored contribution as it is to be rewritten. Without `contribution`, only its changes are. */
export interface Restated {
  isin: string;
  standard: StandardId;
  position: number;
  contribution?: Contribution;
  changes: Change[] | null;
}

/** What to store for one ISIN. */
export interface ShareClassUpdate {
  isin: string;
  name: string | null;
  fundKey: string | null;
  /** New contributions, each with what it changed, or null if it began its record. */
  contributions: { contribution: Contribution; changes: Change[] | null }[];
  readinesses: StoredRecord[];
  /** The standards in which the ISIN has no record any more. With all of them, it is gone. */
  dropped: StandardId[];
}

export interface History {
  isin: string;
  closedFrom: string | null;
  /** In the order in which they apply. They are unpacked anew each time, so that a page holds only one ISIN's. */
  readonly entries: Entry[];
}

/** What the firm has for the first of the ISINs that were asked for: as many as fill a batch, and at least one. */
export interface Page<T> {
  isins: string[];
  items: T[];
}

/** What a reader can do without. A store may give more. */
export interface Needs {
  /** Of a share class that has a record in this standard, only that one. */
  standard?: StandardId;
  /** Only what an export gives by default: no stamps, and no other period or listing. Such a record cannot be changed. */
  ownCellsOnly?: boolean;
}

/** A firm's data, as far as the stages need it. ISINs that the firm doesn't have are left out of answers. */
export interface RecordStore {
  /** As of today. */
  shareClasses(isins: string[]): Promise<ShareClass[]>;
  histories(isins: string[]): Promise<History[]>;
  /** The same two in bounded memory, for `pagesOf`. */
  shareClassPage(isins: string[], needs?: Needs): Promise<Page<ShareClass>>;
  historyPage(isins: string[]): Promise<Page<History>>;
  /** An import's contributions for these ISINs. */
  contributed(importId: string, isins: string[]): Promise<Contribution[]>;
  /** Takes the updates a batch at a time. With its import's dictionary, contributions are stored packed. */
  save(updates: Iterable<ShareClassUpdate>, dictionary?: string): Promise<void>;
  restate(contributions: Restated[]): Promise<void>;
}

export const byIsin = <T extends { isin: string }>(items: T[]): Map<string, T> =>
  new Map(items.map((item) => [item.isin, item]));

/** The most ISINs and text in a batch: little enough that storing one doesn't hold up other requests. */
export const BATCH_SIZE = 500;
export const BATCH_BYTES = 3 * 1024 * 1024;

/** Goes through all the ISINs in their order. The database loads the next page while the caller works on this one. */
export async function* pagesOf<T>(
  isins: string[],
  load: (isins: string[]) => Promise<Page<T>>,
  first?: Page<T>,
): AsyncGenerator<Page<T>> {
  let done = 0;
  const loadNext = (): Promise<Page<T>> | undefined =>
    done < isins.length ? forLater(load(isins.slice(done, done + BATCH_SIZE))) : undefined;
  for (let page = first ?? (await loadNext()); page; ) {
    done += page.isins.length;
    const next = loadNext();
    yield page;
    page = await next;
  }
}
