import { checkRecord } from '@/lib/check/check-record';
import { todayUtc } from '@/lib/standards/calendar';
import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import type { OfflineHub } from '@/lib/wiring/offline-hub';
import { DELIMITERS } from '@/lib/write/types';

export interface OfflineExport {
  standard: StandardId;
  format: 'csv' | 'xlsx';
  scope: 'with_data' | 'ready' | 'all';
  delimiter: keyof typeof DELIMITERS;
}

export async function exportShareClasses(
  hub: OfflineHub,
  { standard, format, scope, delimiter }: OfflineExport,
): Promise<{ bytes: Buffer; summary: string }> {
  const all = [...hub.shareClasses.values()];
  const today = todayUtc();
  const ready = all.filter((shareClass) => checkRecord(shareClass, standard, today).ready);
  const chosen = { all, ready, with_data: all.filter(({ records }) => standard in records) }[scope];
  const { name } = STANDARDS[standard];
  if (chosen.length === 0) {
    throw new Error(
      `Nothing to export: no ISIN ${scope === 'ready' ? 'is Ready for' : 'has data for'} ${name}. --scope all gives a template to complete.`,
    );
  }
  const isins = chosen.map(({ isin }) => isin).sort();
  return {
    bytes: await hub.export(isins, { standard, format, delimiter: DELIMITERS[delimiter] }),
    summary: `${name}: ${chosen.length} ISINs written, ${chosen.length - ready.length} of them not Ready.`,
  };
}
