import type { Conflict } from '@/lib/record/conflicts';
import type { Contribution, Entry } from '@/lib/record/contribution';
import type { Change } from '@/lib/record/draft';
import type { FundRecord, ShareClass } from '@/lib/record/types';
import type { StandardId } from '@/lib/standards/types';

/** A record's readiness on one day. */
export interface Readiness {
  ready: boolean;
  /** Its readiness once the share class's closing date has come; null if it has none. */
  readyClosed: boolean | null;
  blockers: string[];
  oldestDate: string | null;
}

/** A record with what is stored beside it. */
export interface StoredRecord extends Readiness {
  record: FundRecord;
  /** Its readiness from each date for which something is pending, earliest first. */
  upcoming?: (Readiness & { from: string })[];
  conflicts?: Conflict[];
}

/** A stored contribution as it is to be rewritten. */
export interface Restated {
  position: number;
  contribution: Contribution;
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
  /** In the order in which they apply. */
  entries: Entry[];
}

/** A firm's data, as far as the stages need it. ISINs that the firm doesn't have are left out of answers. */
export interface RecordStore {
  /** As of today. Given a standard, it may leave out the other records of a share class that has one in it. */
  shareClasses(isins: string[], standard?: StandardId): Promise<ShareClass[]>;
  histories(isins: string[]): Promise<History[]>;
  /** An import's contributions for these ISINs. */
  contributed(importId: string, isins: string[]): Promise<Contribution[]>;
  save(updates: ShareClassUpdate[]): Promise<void>;
  restate(contributions: Restated[]): Promise<void>;
}

export const byIsin = <T extends { isin: string }>(items: T[]): Map<string, T> =>
  new Map(items.map((item) => [item.isin, item]));

/** Small enough that storing one batch doesn't hold up other requests. */
export const BATCH_SIZE = 500;
