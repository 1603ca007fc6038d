import { LIMITS } from '@/lib/read/limits';
import { EMT_FIELDS, FILLED_FIELDS, isinOf, streamedWorkbook } from '../emt-file';
import { type Figure, memory, plainTime, timed } from '../figures';
import { exportEmt, type Hub, importEmt } from '../hub';

/** Reading counts the filled cells, the header's too. An export has every official column. */
const ROWS_IN = Math.floor(LIMITS.workbookCells / FILLED_FIELDS.length) - 1;
const ROWS_OUT = Math.floor(LIMITS.workbookCells / EMT_FIELDS.length);

export async function* atCellLimit(hub: Hub): AsyncGenerator<Figure> {
  const file = streamedWorkbook(ROWS_IN);
  const isins = Array.from({ length: ROWS_OUT }, (_, index) => isinOf(index));
  const firm = await hub.newFirm();
  yield plainTime('Import a workbook of 8 million cells', await timed(() => importEmt(firm, file, ROWS_IN)));
  yield plainTime('Export a workbook of 8 million cells', await timed(() => exportEmt(firm, 'xlsx', isins)));
  yield memory("The server's peak memory for those two", hub.peakMemory(), 3);
}
