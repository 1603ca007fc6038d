import { createProfiler } from '@/lib/convert/profile';
import type { TableProfile } from '@/lib/convert/types';
import type { ImportPlan } from '@/lib/map/plan';
import type { Source } from '@/lib/read/source';
import { collectGarbage } from '@/lib/runtime/heap';
import { isinShaped } from '@/lib/standards/identifiers';
import { type EncodingSources, openInEncoding } from './encoding';

const LARGE_BYTES = 20 * 1024 * 1024;

/** What the first pass over a file learnt. */
export interface FileProfile {
  source: Source;
  encoding: ImportPlan['encoding'];
  profiles: TableProfile[];
  rows: number;
  /** The last row, counted through the file, in which each ISIN occurs. Until then its rows wait to be merged. */
  lastRows: Map<string, number>;
}

export async function profileFile(
  bytes: Uint8Array,
  encoding: EncodingSources = {},
  onRows?: (rows: number) => void,
): Promise<FileProfile> {
  const fileProfile: FileProfile = {
    ...(await openInEncoding(bytes, encoding)),
    profiles: [],
    rows: 0,
    lastRows: new Map(),
  };
  // Opening leaves several copies of the file behind.
  if (bytes.length > LARGE_BYTES) collectGarbage();
  for (const table of fileProfile.source.tables) {
    const profiler = createProfiler(table);
    for await (const rows of table.batches()) {
      profiler.add(rows);
      for (const { cells } of rows) {
        fileProfile.rows++;
        for (const cell of cells) {
          const isin = typeof cell === 'string' && isinShaped(cell);
          if (isin) fileProfile.lastRows.set(isin, fileProfile.rows);
        }
      }
      onRows?.(fileProfile.rows);
    }
    fileProfile.profiles.push(profiler.finish());
  }
  return fileProfile;
}
