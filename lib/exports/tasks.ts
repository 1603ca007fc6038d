import type { TaskContext } from '@/lib/jobs/protocol';
import type { StandardId } from '@/lib/standards/types';
import { requestSheet, type WantedValues } from './request-workbook';
import type { AskedIsins, ExportContents, ExportForm } from './types';
import { readExport, writeExport } from './write-export';

/** The writing of files, which is done in the worker thread. */
export interface ExportTasks {
  export(asked: AskedIsins, form: ExportForm): Promise<ExportContents>;
  previewExport(asked: AskedIsins, form: ExportForm): Promise<ExportContents>;
  requestSheet(standard: StandardId, wanted: WantedValues[]): Promise<Uint8Array>;
}

export function exportTasks({ store, write }: TaskContext): ExportTasks {
  return {
    export: (asked, form) => writeExport(store, asked, form, write),
    previewExport: (asked, form) => readExport(store, asked, form),
    requestSheet,
  };
}
