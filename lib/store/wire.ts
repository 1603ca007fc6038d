import { shareClassAsOf } from '@/lib/record/fold';
import type { ShareClass } from '@/lib/record/types';
import { todayUtc } from '@/lib/standards/calendar';
import { STANDARD_IDS, type StandardId } from '@/lib/standards/types';
import type { RecordStore, ShareClassUpdate } from './record-store';

/** The rows of each table, as JSON text. */
export interface WireUpdates {
  funds: string;
  records: string;
  contributions: string;
  dropped: { isin: string; standard: string }[];
  gone: string[];
}

/**
 * A store in JSON text, which goes between the worker and the database as it is. So the thread that answers requests
 * neither parses nor builds an import's documents.
 */
export interface WireStore {
  shareClasses(isins: string[], standard?: StandardId): Promise<string>;
  histories(isins: string[]): Promise<string>;
  contributed(importId: string, isins: string[]): Promise<string>;
  save(updates: WireUpdates): Promise<void>;
  restate(contributions: string): Promise<void>;
}

function encode(updates: ShareClassUpdate[]): WireUpdates {
  const isGone = ({ dropped }: ShareClassUpdate): boolean => dropped.length === STANDARD_IDS.length;
  const kept = updates.filter((update) => !isGone(update));
  return {
    funds: JSON.stringify(kept.map(({ isin, name, fundKey }) => ({ isin, name, fundKey }))),
    records: JSON.stringify(
      kept.flatMap(({ isin, readinesses }) =>
        readinesses.map((readiness) => ({ isin, standard: readiness.record.standard, ...readiness })),
      ),
    ),
    contributions: JSON.stringify(
      kept.flatMap(({ isin, contributions }) =>
        contributions.map((entry) => ({ isin, standard: entry.contribution.standard, ...entry })),
      ),
    ),
    dropped: kept.flatMap(({ isin, dropped }) => dropped.map((standard) => ({ isin, standard }))),
    gone: updates.filter(isGone).map(({ isin }) => isin),
  };
}

export function overWire(wire: WireStore): RecordStore {
  return {
    shareClasses: async (isins, standard) => {
      const stored: ShareClass[] = JSON.parse(await wire.shareClasses(isins, standard));
      const today = todayUtc();
      return stored.map((shareClass) => shareClassAsOf(shareClass, today));
    },
    histories: async (isins) => JSON.parse(await wire.histories(isins)),
    contributed: async (importId, isins) => JSON.parse(await wire.contributed(importId, isins)),
    save: (updates) => wire.save(encode(updates)),
    restate: (contributions) => wire.restate(JSON.stringify(contributions)),
  };
}
