import { createProfiler } from '@/lib/convert/profile';
import type { TableProfile } from '@/lib/convert/types';
import { openSource } from '@/lib/read/open';
import type { Source } from '@/lib/read/source';
import { isinShaped } from '@/lib/standards/identifiers';

/** What the first pass over a file learnt. */
export interface Survey {
  source: Source;
  profiles: TableProfile[];
  rows: number;
  /** The last row, counted through the file, in which each ISIN occurs. Until then its rows wait to be merged. */
  lastRows: Map<string, number>;
}

export async function surveyFile(bytes: Uint8Array, onRows?: (rows: number) => void): Promise<Survey> {
  const survey: Survey = { source: await openSource(bytes), profiles: [], rows: 0, lastRows: new Map() };
  for (const table of survey.source.tables) {
    const profiler = createProfiler(table);
    for await (const rows of table.batches()) {
      profiler.add(rows);
      for (const { cells } of rows) {
        survey.rows++;
        for (const cell of cells) {
          const isin = typeof cell === 'string' && isinShaped(cell);
          if (isin) survey.lastRows.set(isin, survey.rows);
        }
      }
      onRows?.(survey.rows);
    }
    survey.profiles.push(profiler.finish());
  }
  return survey;
}
