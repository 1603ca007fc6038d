import type { TaskContext } from '@/lib/jobs/protocol';
import { emptyShareClass } from '@/lib/record/fold';
import { batchesOf } from '@/lib/runtime/batches';
import type { StandardId } from '@/lib/standards/types';
import { BATCH_SIZE, byIsin, type RecordStore } from '@/lib/store/record-store';
import { type LayoutPlan, writeLayout } from './layouts/write-layout';
import { requestSheet } from './request-workbook';
import type { AskedIsins, ExportContents, ExportForm } from './types';
import { type Asking, type WantedValues, wantedValues } from './wanted-values';
import { readExport, writeExport } from './write-export';

/** The writing of files, which is done in the worker thread. */
export interface ExportTasks {
  export(asked: AskedIsins, form: ExportForm): Promise<ExportContents>;
  previewExport(asked: AskedIsins, form: ExportForm): Promise<ExportContents>;
  exportLayout(plan: LayoutPlan): Promise<ExportContents>;
  /** Null if nothing is missing. */
  requestSheet(standard: StandardId, isins: string[], asking: Asking): Promise<Uint8Array | null>;
}

async function askFor(
  store: RecordStore,
  standard: StandardId,
  isins: string[],
  asking: Asking,
): Promise<Uint8Array | null> {
  const wanted: WantedValues[] = [];
  for (const batch of batchesOf(isins, BATCH_SIZE)) {
    const held = byIsin(await store.shareClasses(batch));
    wanted.push(...batch.map((isin) => wantedValues(held.get(isin) ?? emptyShareClass(isin), standard, asking)));
  }
  const gaps = wanted.filter((ofIsin) => ofIsin.fieldIds.length > 0);
  return gaps.length > 0 ? requestSheet(standard, gaps) : null;
}

export function exportTasks({ store, write }: TaskContext): ExportTasks {
  return {
    export: (asked, form) => writeExport(store, asked, form, write),
    previewExport: (asked, form) => readExport(store, asked, form),
    exportLayout: (plan) => writeLayout(store, plan, write),
    requestSheet: (standard, isins, asking) => askFor(store, standard, isins, asking),
  };
}
