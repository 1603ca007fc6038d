import { type ImportPlan, type ImportSettings, isinColumnOf } from '@/lib/map/plan';
import type { SourceRow } from '@/lib/read/source';
import { type Contribution, filledIds } from '@/lib/record/contribution';
import type { Finding } from '@/lib/record/finding';
import { placeOf } from '@/lib/record/place';
import { STANDARD_IDS } from '@/lib/standards/types';
import { BATCH_BYTES, BATCH_SIZE } from '@/lib/store/record-store';
import type { FileProfile } from './file-profile';
import { mergeRows } from './merge-rows';
import { rowReader } from './row-reader';

/** A file's rows for one ISIN. */
export interface IsinRows {
  isin: string;
  /** Converts them, anew each time, to a contribution for each standard. */
  contributions(): Contribution[];
}

interface WaitingRow {
  isHidden: boolean;
  contributions(): Contribution[];
}

export interface IsinBatch {
  isinRows: IsinRows[];
  /** Why rows were not saved. */
  rejections: Finding[];
  rowsRead: number;
}

const saysNothing = (contribution: Contribution): boolean =>
  contribution.aside === true &&
  filledIds(contribution).length + contribution.cleared.length + contribution.findings.length === 0;

function merged(plan: ImportPlan, waiting: WaitingRow[]): Contribution[] {
  // Of an ISIN's rows the first wins, so the hidden ones go last.
  const visibleFirst = waiting.sort((a, b) => Number(a.isHidden) - Number(b.isHidden));
  const rows = visibleFirst.flatMap((row) => row.contributions());
  return STANDARD_IDS.flatMap((standard) => {
    const [first, ...rest] = rows.filter((row) => row.standard === standard && !saysNothing(row));
    return first ? mergeRows([first, ...rest], (origin) => placeOf(plan, origin)) : [];
  });
}

/** About what a cell adds to a record beside its text. */
const CELL_BYTES = 16;

function bytesOf({ cells }: SourceRow): number {
  let bytes = cells.length * CELL_BYTES;
  for (const cell of cells) if (typeof cell === 'string') bytes += cell.length;
  return bytes;
}

/** The second pass. Each ISIN comes once, as soon as the last row that names it has been read. */
export async function* isinBatchesOf(
  fileProfile: FileProfile,
  plan: ImportPlan,
  settings: ImportSettings,
): AsyncGenerator<IsinBatch> {
  const waiting = new Map<string, { rows: WaitingRow[]; bytes: number }>();
  const removed = new Set(settings.removed);
  let batch: IsinBatch = { isinRows: [], rejections: [], rowsRead: 0 };
  let [rowsRead, batchBytes] = [0, 0];

  function* complete(isin: string): Generator<IsinBatch> {
    const { rows = [], bytes = 0 } = waiting.get(isin) ?? {};
    batchBytes += bytes;
    batch.isinRows.push({ isin, contributions: () => merged(plan, rows) });
    waiting.delete(isin);
    if (batch.isinRows.length < BATCH_SIZE && batchBytes < BATCH_BYTES) return;
    batchBytes = 0;
    yield { ...batch, rowsRead };
    batch = { isinRows: [], rejections: [], rowsRead };
  }

  for (const [index, table] of plan.tables.entries()) {
    const read = isinColumnOf(table) >= 0 ? rowReader(plan, table, settings) : undefined;
    for await (const rows of fileProfile.source.tables[index]?.batches() ?? []) {
      for (const row of rows) {
        rowsRead++;
        const result = read?.(row);
        if (!result) continue;
        if (result.isin === null) {
          batch.rejections.push(result.rejection);
          continue;
        }
        if (removed.has(result.isin)) continue;
        const ofIsin = waiting.get(result.isin) ?? { rows: [], bytes: 0 };
        ofIsin.rows.push({ isHidden: row.hidden === true, contributions: result.contributions });
        ofIsin.bytes += bytesOf(row);
        waiting.set(result.isin, ofIsin);
        if (fileProfile.lastRows.get(result.isin) === rowsRead) yield* complete(result.isin);
      }
    }
  }
  // What is left occurs again only in another column, or in a row that was not saved.
  for (const isin of [...waiting.keys()]) yield* complete(isin);
  yield { ...batch, rowsRead };
}
