import { and, count, eq, not, type SQL, sql } from 'drizzle-orm';
import { inFirm } from '@/db/database';
import { funds, records } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { ExportOptions, ExportPreview, ExportSummary } from '@/lib/contract/endpoints/exports';
import { selectionOf } from '@/lib/contract/schemas/selection';
import { absentIsins, isSelected } from '@/lib/share-classes/selection';
import { todayUtc } from '@/lib/standards/calendar';
import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import { isClosedToday, isReadyToday, oldestDateToday, recordOfFund } from '@/lib/store/sql';
import { type ExportRequest, makeExport, usesStoredReadiness } from './make-export';
import type { ExportContents } from './types';

const MOST_LISTED = 200;
const MOST_PRODUCERS = 10;

export async function exportSummary(
  { firmId }: Actor,
  standard: StandardId,
  options: ExportOptions,
): Promise<ExportSummary> {
  const countOf = (test: SQL): SQL<number> => sql`count(*) filter (where ${test})`.mapWith(Number);
  const isStale = sql`${oldestDateToday} < ${todayUtc()}::date - interval '1 year' and not ${isClosedToday}`;
  const [counts = { all: 0, with_data: 0, ready: 0, stale: 0 }] = await inFirm(firmId, async (tx) =>
    tx
      .select({ all: count(), with_data: count(records.isin), ready: countOf(isReadyToday), stale: countOf(isStale) })
      .from(funds)
      .leftJoin(records, and(recordOfFund, eq(records.standard, standard)))
      .where(
        and(
          await isSelected(tx, firmId, selectionOf(options), options.as_of ?? undefined),
          STANDARDS[standard].dropsClosed ? not(isClosedToday) : undefined,
        ),
      ),
  );
  const absent = await inFirm(firmId, (tx) => absentIsins(tx, firmId, selectionOf(options)));
  const summary = { ...counts, absent: absent.length };
  const request: ExportRequest = { ...options, standard, format: 'csv', scope: 'ready' };
  return usesStoredReadiness(request) ? summary : { ...summary, ready: (await makeExport(firmId, request)).isins };
}

export const previewExport = async ({ firmId }: Actor, request: ExportRequest): Promise<ExportPreview> =>
  exportPreviewOf(await makeExport(firmId, request));

export function exportPreviewOf({ leftOut, switchedOff, producers, ...counts }: ExportContents): ExportPreview {
  return {
    ...counts,
    switched_off: switchedOff,
    left_out: { rows: leftOut.slice(0, MOST_LISTED), total: leftOut.length },
    producers: producers.slice(0, MOST_PRODUCERS),
  };
}
