import { download } from '@/lib/client/call';
import { type ExportOptions, type ExportSummary, exportData } from '@/lib/contract/endpoints/exports';
import { TRAITS } from '@/lib/standards/registry';
import { STANDARD_IDS, type StandardId } from '@/lib/standards/types';
import { counted, figure, STANDARD_NAMES } from './wording';

export type ExportFormat = 'csv' | 'xlsx';

export const EXPORT_FAILURE = 'Export failed. Please try again.';

export const STANDARD_OPTIONS = STANDARD_IDS.map((value) => ({ value, label: STANDARD_NAMES[value] }));

export const FORMAT_OPTIONS: { value: ExportFormat; label: string }[] = [
  { value: 'csv', label: 'CSV' },
  { value: 'xlsx', label: 'Excel XLSX' },
];

export function exportFile(standard: StandardId, format: ExportFormat, options: Partial<ExportOptions>): Promise<void> {
  const header_style = !TRAITS[standard].isTemplate && format === 'xlsx' ? 'two_row' : 'code';
  return download(exportData, { params: { standard, format }, body: { isins: null, header_style, ...options } });
}

/** Whether the usual scope gives a file that can go out as it is. */
export const isFitToSend = ({ with_data, ready, stale }: ExportSummary): boolean =>
  with_data > 0 && ready === with_data && stale === 0;

export function summaryText({ with_data, ready, stale }: ExportSummary, standard: StandardId): string {
  if (with_data === 0) return `No ISIN has ${STANDARD_NAMES[standard]} data yet.`;
  const notReady = with_data - ready;
  const readiness = notReady === 0 ? 'all Ready' : `${figure(notReady)} not Ready`;
  const age = stale > 0 ? `, ${figure(stale)} dated more than a year ago` : '';
  return `${counted(with_data, 'ISIN')} with ${STANDARD_NAMES[standard]} data: ${readiness}${age}.`;
}
