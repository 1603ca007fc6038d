import type { Database } from '@/db/database';
import { withWorker } from '@/lib/jobs/with-worker';
import { type ColumnPlan, DEFAULT_SETTINGS, type ImportPlan, type TablePlan } from '@/lib/map/plan';
import { log } from '@/lib/runtime/log';
import { loadOriginal } from '../original';
import type { ImportTasks } from '../tasks';

const isSame = (a: ColumnPlan | undefined, b: ColumnPlan | undefined): boolean =>
  a?.fact?.target?.id === b?.fact?.target?.id && a?.samples[0] === b?.samples[0];

/**
 * Notes in a plan of 0.1.0 what each scenario return can be converted with. That takes the amounts printed beside the
 * returns and the total costs, which 0.1.0 did not store, so the KID is read again. A return that is read differently
 * today, or whose file cannot be read, gets no offer.
 */
export async function addConversionTerms(tx: Database, firmId: string, id: string, plan: ImportPlan): Promise<void> {
  const read = (bytes: Uint8Array): Promise<TablePlan[]> =>
    withWorker<ImportTasks, TablePlan[]>(async ({ tasks }) => {
      await tasks.profile(bytes);
      return (await tasks.plan(DEFAULT_SETTINGS, {})).tables;
    });
  const today = await loadOriginal(tx, { id, firmId })
    .then(read)
    .catch((err: unknown): TablePlan[] => {
      log.warn({ err, importId: id }, 'a stored KID could not be read again, so its scenarios have no conversion');
      return [];
    });
  for (const { columns } of plan.tables) {
    // A document's first column is its ISIN.
    const table = today.find((it) => isSame(it.columns[0], columns[0]));
    for (const column of columns) {
      const afterEntryCost = table?.columns.find((it) => isSame(it, column))?.fact?.afterEntryCost;
      if (column.fact && afterEntryCost) column.fact.afterEntryCost = afterEntryCost;
    }
  }
}
