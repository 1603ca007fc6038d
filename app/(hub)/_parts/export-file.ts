import { download } from '@/lib/client/call';
import {
  type ExportChoices,
  type ExportFormat,
  type ExportOptions,
  type ExportSummary,
  exportData,
} from '@/lib/contract/endpoints/exports';
import { TRAITS } from '@/lib/standards/registry';
import type { StandardId } from '@/lib/standards/types';
import { counted, figure, STANDARD_NAMES } from './wording';

/** Everything that the export dialog asks. */
export type Chosen = ExportChoices & Pick<ExportOptions, 'as_of' | 'period' | 'selection'>;

export const EXPORT_FAILURE = 'Export failed. Please try again.';

export const FORMAT_OPTIONS: { value: ExportFormat; label: string }[] = [
  { value: 'csv', label: 'CSV' },
  { value: 'xlsx', label: 'Excel XLSX' },
];

/** What an export and its preview are called with. */
export function exportInput(
  standard: StandardId,
  isins: string[] | null,
  { format, ...options }: Chosen,
): { params: { standard: StandardId; format: ExportFormat }; body: ExportOptions } {
  const header_style = !TRAITS[standard].isTemplate && format === 'xlsx' ? 'two_row' : 'code';
  return { params: { standard, format }, body: { isins, header_style, ...options } };
}

export const exportFile = (standard: StandardId, isins: string[] | null, chosen: Chosen): Promise<void> =>
  download(exportData, exportInput(standard, isins, chosen));

/** Whether the usual scope gives a file that can go out as it is. */
export const isFitToSend = ({ with_data, ready, stale }: ExportSummary): boolean =>
  with_data > 0 && ready === with_data && stale === 0;

/** The standard's name, with this version in place of the usual one. */
export const nameWithVersion = (standard: StandardId, version: string): string =>
  STANDARD_NAMES[standard].replace(/\S+$/, version);

export function summaryText({ with_data, ready, stale }: ExportSummary, name: string): string {
  if (with_data === 0) return `No ISIN has ${name} data yet.`;
  const notReady = with_data - ready;
  const readiness = notReady === 0 ? 'all Ready' : `${figure(notReady)} not Ready`;
  const age = stale > 0 ? `, ${figure(stale)} dated more than a year ago` : '';
  return `${counted(with_data, 'ISIN')} with ${name} data: ${readiness}${age}.`;
}
