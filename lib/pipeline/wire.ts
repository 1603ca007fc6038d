import { STANDARD_IDS, type StandardId } from '@/lib/standards/types';
import type { Ledger, Posting } from './ledger';

/** The rows of each table, as JSON text. */
export interface WirePostings {
  funds: string;
  records: string;
  contributions: string;
  dropped: { isin: string; standard: string }[];
  gone: string[];
}

/**
 * A ledger in JSON text, which goes between the worker and the database as it is. So the thread that answers requests
 * neither parses nor builds an import's documents.
 */
export interface WireLedger {
  shareClasses(isins: string[], standard?: StandardId): Promise<string>;
  histories(isins: string[]): Promise<string>;
  delivered(importId: string, isins: string[]): Promise<string>;
  post(postings: WirePostings): Promise<void>;
}

function encode(postings: Posting[]): WirePostings {
  const isGone = ({ dropped }: Posting): boolean => dropped.length === STANDARD_IDS.length;
  const kept = postings.filter((posting) => !isGone(posting));
  return {
    funds: JSON.stringify(kept.map(({ isin, name }) => ({ isin, name }))),
    records: JSON.stringify(
      kept.flatMap(({ isin, standings }) =>
        standings.map((standing) => ({ isin, standard: standing.record.standard, ...standing })),
      ),
    ),
    contributions: JSON.stringify(
      kept.flatMap(({ isin, contributions }) =>
        contributions.map((entry) => ({ isin, standard: entry.contribution.standard, ...entry })),
      ),
    ),
    dropped: kept.flatMap(({ isin, dropped }) => dropped.map((standard) => ({ isin, standard }))),
    gone: postings.filter(isGone).map(({ isin }) => isin),
  };
}

export function overWire(wire: WireLedger): Ledger {
  return {
    shareClasses: async (isins, standard) => JSON.parse(await wire.shareClasses(isins, standard)),
    histories: async (isins) => JSON.parse(await wire.histories(isins)),
    delivered: async (importId, isins) => JSON.parse(await wire.delivered(importId, isins)),
    post: (postings) => wire.post(encode(postings)),
  };
}
