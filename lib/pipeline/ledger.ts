import type { Change } from '@/lib/record/apply';
import type { Contribution } from '@/lib/record/contribution';
import type { FundRecord, ShareClass } from '@/lib/record/types';
import type { StandardId } from '@/lib/standards/types';

/** A record's readiness, as it is stored beside it. */
export interface Standing {
  record: FundRecord;
  ready: boolean;
  /** Its readiness once the share class's closing date has come; null if it has none. */
  readyClosed: boolean | null;
  blockers: string[];
  oldestDate: string | null;
}

/** What to store for one ISIN. */
export interface Posting {
  isin: string;
  name: string | null;
  /** New contributions, each with what it changed, or null if it began its record. */
  contributions: { contribution: Contribution; changes: Change[] | null }[];
  standings: Standing[];
  /** The standards in which the ISIN has no record any more. With all of them, it is gone. */
  dropped: StandardId[];
}

export interface History {
  isin: string;
  closedFrom: string | null;
  /** In the order in which they apply. */
  entries: { position: number; contribution: Contribution }[];
}

/** A firm's data, as far as the stages need it. ISINs that the firm doesn't have are left out of answers. */
export interface Ledger {
  /** Given a standard, it may leave out the other records of a share class that has one in it. */
  shareClasses(isins: string[], standard?: StandardId): Promise<ShareClass[]>;
  histories(isins: string[]): Promise<History[]>;
  /** An import's contributions for these ISINs. */
  delivered(importId: string, isins: string[]): Promise<Contribution[]>;
  post(postings: Posting[]): Promise<void>;
}

export const byIsin = <T extends { isin: string }>(items: T[]): Map<string, T> =>
  new Map(items.map((item) => [item.isin, item]));

export function* batchesOf<T>(items: T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** Each batch with what was loaded for it. The database works on the next one while the caller works on this. */
export async function* readAhead<Batch, Loaded>(
  batches: Iterable<Batch> | AsyncIterable<Batch>,
  load: (batch: Batch) => Promise<Loaded>,
): AsyncGenerator<[Batch, Loaded]> {
  let previous: Promise<[Batch, Loaded]> | undefined;
  for await (const batch of batches) {
    const loading = load(batch).then((loaded): [Batch, Loaded] => [batch, loaded]);
    loading.catch(() => {}); // It is awaited later; until then a failure must not count as unhandled.
    if (previous) yield await previous;
    previous = loading;
  }
  if (previous) yield await previous;
}
