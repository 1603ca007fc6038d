import type { Change } from '@/lib/record/apply';
import type { Contribution } from '@/lib/record/contribution';
import type { FundRecord, ShareClass } from '@/lib/record/types';
import type { StandardId } from '@/lib/standards/types';

/** A record's readiness, as it is stored beside it. */
export interface Readiness {
  record: FundRecord;
  ready: boolean;
  /** Its readiness once the share class's closing date has come; null if it has none. */
  readyClosed: boolean | null;
  blockers: string[];
  oldestDate: string | null;
}

/** What to store for one ISIN. */
export interface ShareClassUpdate {
  isin: string;
  name: string | null;
  /** New contributions, each with what it changed, or null if it began its record. */
  contributions: { contribution: Contribution; changes: Change[] | null }[];
  readinesses: Readiness[];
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
export interface RecordStore {
  /** Given a standard, it may leave out the other records of a share class that has one in it. */
  shareClasses(isins: string[], standard?: StandardId): Promise<ShareClass[]>;
  histories(isins: string[]): Promise<History[]>;
  /** An import's contributions for these ISINs. */
  contributed(importId: string, isins: string[]): Promise<Contribution[]>;
  save(updates: ShareClassUpdate[]): Promise<void>;
}

export const byIsin = <T extends { isin: string }>(items: T[]): Map<string, T> =>
  new Map(items.map((item) => [item.isin, item]));

/** Small enough that storing one batch doesn't hold up other requests. */
export const BATCH_SIZE = 500;
