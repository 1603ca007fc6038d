import { batchesOf, readAhead } from '@/lib/runtime/batches';
import { todayUtc } from '@/lib/standards/calendar';
import type { Values } from '@/lib/standards/conditions';
import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import { byIsin, type RecordStore } from '@/lib/store/record-store';
import { createExportWriter, type ExportOptions } from '@/lib/write/export-writer';
import { exportRowsOf } from './export-rows';

const BATCH = 500;

export type ExportForm = Pick<ExportOptions, 'standard' | 'format' | 'delimiter' | 'headerStyle'>;

async function* rowBatches(store: RecordStore, standard: StandardId, isins: string[]): AsyncGenerator<Values[]> {
  const today = todayUtc();
  for await (const [batch, found] of readAhead(batchesOf(isins, BATCH), (next) => store.shareClasses(next, standard))) {
    const shareClasses = byIsin(found);
    yield batch.flatMap((isin) => {
      const shareClass = shareClasses.get(isin);
      return shareClass ? exportRowsOf(shareClass, standard, today) : [];
    });
  }
}

/** The columns of a file that is no template depend on the values, which then have to be read twice. */
async function filledIn(batches: AsyncIterable<Values[]>): Promise<string[]> {
  const filled = new Set<string>();
  for await (const rows of batches) for (const values of rows) for (const id in values) filled.add(id);
  return [...filled];
}

/** The export of these ISINs, piece by piece. */
export async function* exportPieces(store: RecordStore, isins: string[], form: ExportForm): AsyncGenerator<Uint8Array> {
  const { standard } = form;
  const batches = (): AsyncIterable<Values[]> => rowBatches(store, standard, isins);
  const filledIds = STANDARDS[standard].isTemplate ? [] : await filledIn(batches());
  const writer = createExportWriter({ ...form, filledIds, now: new Date() });
  yield writer.start();
  for await (const rows of batches()) yield writer.add(rows);
  yield writer.finish();
}
