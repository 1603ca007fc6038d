import type { TaskContext } from '@/lib/jobs/protocol';
import { batchesOf } from '@/lib/runtime/batches';
import type { StandardId } from '@/lib/standards/types';
import { BATCH_SIZE, type RecordStore } from '@/lib/store/record-store';
import { requestSheet } from './request-workbook';
import type { AskedIsins, ExportContents, ExportForm } from './types';
import { type WantedValues, wantedValues } from './wanted-values';
import { readExport, writeExport } from './write-export';

/** The writing of files, which is done in the worker thread. */
export interface ExportTasks {
  export(asked: AskedIsins, form: ExportForm): Promise<ExportContents>;
  previewExport(asked: AskedIsins, form: ExportForm): Promise<ExportContents>;
  /** Null if nothing is missing. */
  requestSheet(standard: StandardId, isins: string[], fieldIds?: string[]): Promise<Uint8Array | null>;
}

async function askFor(
  store: RecordStore,
  standard: StandardId,
  isins: string[],
  fieldIds?: string[],
): Promise<Uint8Array | null> {
  const wanted: WantedValues[] = [];
  for (const batch of batchesOf(isins, BATCH_SIZE))
    wanted.push(...(await store.shareClasses(batch)).map((shareClass) => wantedValues(shareClass, standard, fieldIds)));
  const gaps = wanted.filter((ofIsin) => ofIsin.fieldIds.length > 0);
  return gaps.length > 0 ? requestSheet(standard, gaps) : null;
}

export function exportTasks({ store, write }: TaskContext): ExportTasks {
  return {
    export: (asked, form) => writeExport(store, asked, form, write),
    previewExport: (asked, form) => readExport(store, asked, form),
    requestSheet: (standard, isins, fieldIds) => askFor(store, standard, isins, fieldIds),
  };
}
