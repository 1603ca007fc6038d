import { useState } from 'react';
import { call } from '@/lib/client/call';
import { getExportSummary } from '@/lib/contract/endpoints/exports';
import type { StandardId } from '@/lib/standards/types';
import { EXPORT_FAILURE, type ExportFormat, exportFile, isFitToSend } from '../_parts/export-file';
import { useAction } from '../_parts/use-action';

interface ExportChoice {
  standard?: StandardId;
  format?: ExportFormat;
}

export interface Exporting extends ExportChoice {
  choose: (choice: ExportChoice) => void;
  isChosen: boolean;
  busy: boolean;
  error: string | null;
  /** Downloads at once if every row is Ready and current. Otherwise it asks for the scope. */
  start: () => void;
  isAsking: boolean;
  setAsking: (isAsking: boolean) => void;
}

/** The export that the export card and the result card both start. */
export function useExport(): Exporting {
  const [choice, setChoice] = useState<ExportChoice>({});
  const [isAsking, setAsking] = useState(false);
  const { busy, error, run } = useAction(EXPORT_FAILURE);
  const { standard, format } = choice;

  async function exportOrAsk(): Promise<void> {
    if (!standard || !format) return;
    const summary = await call(getExportSummary, { params: { standard }, body: { isins: null } });
    if (isFitToSend(summary)) await exportFile(standard, format, {});
    else setAsking(true);
  }

  return {
    ...choice,
    choose: (change) => setChoice({ ...choice, ...change }),
    isChosen: Boolean(standard && format),
    busy,
    error,
    start: () => run(exportOrAsk),
    isAsking,
    setAsking,
  };
}
