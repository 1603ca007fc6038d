import { exportOptions } from '@/lib/contract/endpoints/exports';
import type { ExportForm } from '@/lib/exports/types';
import type { ShareClass } from '@/lib/record/types';
import { OfflineHub } from '@/lib/wiring/offline-hub';

export const formOf = (form: Partial<ExportForm>): ExportForm => ({
  ...exportOptions.parse({}),
  standard: 'emt',
  format: 'csv',
  ...form,
});

export function exportOf(shareClasses: ShareClass[], form: Partial<ExportForm>) {
  const hub = new OfflineHub();
  for (const shareClass of shareClasses) hub.shareClasses.set(shareClass.isin, shareClass);
  return hub.export([...hub.shareClasses.keys()], formOf(form));
}
