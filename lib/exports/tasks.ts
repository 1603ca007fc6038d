import type { TaskContext } from '@/lib/jobs/protocol';
import type { StandardId } from '@/lib/standards/types';
import { type ExportForm, exportPieces } from './export-file';
import { requestSheet, type WantedValues } from './request-workbook';

/** The writing of files, which is done in the worker thread. */
export interface ExportTasks {
  export(isins: string[], form: ExportForm): Promise<void>;
  requestSheet(standard: StandardId, wanted: WantedValues[]): Promise<Uint8Array>;
}

export function exportTasks({ store, write }: TaskContext): ExportTasks {
  return {
    export: async (isins, form) => {
      for await (const bytes of exportPieces(store, isins, form)) await write(bytes);
    },
    requestSheet,
  };
}
