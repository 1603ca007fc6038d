import { batchesOf, readAhead } from '@/lib/runtime/batches';
import { todayUtc } from '@/lib/standards/calendar';
import type { Values } from '@/lib/standards/conditions';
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

/** Openfunds' columns and an EPT's number of rows depend on the values, which then have to be read twice. */
async function measure(batches: AsyncIterable<Values[]>): Promise<{ filledIds: string[]; rowCount: number }> {
  const filled = new Set<string>();
  let rowCount = 0;
  for await (const rows of batches) {
    rowCount += rows.length;
    for (const values of rows) for (const id in values) filled.add(id);
  }
  return { filledIds: [...filled], rowCount };
}

/** The export of these ISINs, piece by piece. */
export async function* exportPieces(store: RecordStore, isins: string[], form: ExportForm): AsyncGenerator<Uint8Array> {
  const { standard, format } = form;
  const batches = (): AsyncIterable<Values[]> => rowBatches(store, standard, isins);
  const isFixed = standard === 'emt' || (standard === 'ept' && format === 'csv');
  const size = isFixed ? { filledIds: [], rowCount: isins.length } : await measure(batches());
  const writer = createExportWriter({ ...form, ...size, now: new Date() });
  yield writer.start();
  for await (const rows of batches()) yield writer.add(rows);
  yield writer.finish();
}
