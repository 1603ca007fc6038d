import { useState } from 'react';
import { call } from '@/lib/client/call';
import {
  type ExportFormat,
  getExportPreview,
  getExportSettings,
  getExportSummary,
} from '@/lib/contract/endpoints/exports';
import type { StandardId } from '@/lib/standards/types';
import { EXPORT_FAILURE, exportFile, exportInput, isFitToSend } from '../_parts/export-file';
import { useUniverse } from '../_parts/universe-switch';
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
  /** Downloads at once with the firm's last choices, if every row is Ready and current and goes out whole. Else it asks. */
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
  const { selection } = useUniverse();

  async function exportOrAsk(): Promise<void> {
    if (!standard || !format) return;
    const [summary, { choices, usual_version }] = await Promise.all([
      call(getExportSummary, { params: { standard }, body: { selection } }),
      call(getExportSettings, { params: { standard } }),
    ]);
    // The card names the usual version, so another one must not go out unseen.
    if (!isFitToSend(summary) || (choices.version ?? usual_version) !== usual_version) return setAsking(true);
    const chosen = { ...choices, selection, format, scope: 'with_data' as const };
    const { rows, withheld, flattened, left_out } = await call(getExportPreview, exportInput(standard, null, chosen));
    const isWhole = rows > 0 && withheld + flattened === 0 && left_out.rows.every(({ cause }) => cause === 'no_data');
    if (isWhole) await exportFile(standard, null, chosen);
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
