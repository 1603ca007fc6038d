import { createHash } from 'node:crypto';
import { and, count, eq, not, type SQL, sql } from 'drizzle-orm';
import { type Database, inFirm, readFirm } from '@/db/database';
import { funds, records } from '@/db/schema/hub';
import { logActivity } from '@/lib/accounts/activity';
import type { Actor } from '@/lib/accounts/authorize';
import type { Download } from '@/lib/contract/download';
import type { ExportOptions, ExportSummary } from '@/lib/contract/endpoints/exports';
import { HubError } from '@/lib/contract/error';
import { asUnprocessable } from '@/lib/jobs/unprocessable';
import { type LeasedWorker, withWorker } from '@/lib/jobs/with-worker';
import { Spool } from '@/lib/runtime/spool';
import { todayUtc } from '@/lib/standards/calendar';
import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import { wireStore } from '@/lib/store/database-store';
import { amongIsins, isClosedToday, isReadyToday, recordOfFund } from '@/lib/store/sql';
import { DELIMITERS } from '@/lib/write/types';
import type { ExportTasks } from './tasks';

export interface ExportRequest extends ExportOptions {
  standard: StandardId;
  format: 'csv' | 'xlsx';
}

const IN_SCOPE = { all: sql`true`, with_data: sql`${records.isin} is not null`, ready: isReadyToday };

const selection = (firmId: string, standard: StandardId, isins?: string[] | null): SQL | undefined =>
  and(
    eq(funds.firmId, firmId),
    isins ? amongIsins(funds.isin, isins) : undefined,
    STANDARDS[standard].dropsClosed ? not(isClosedToday) : undefined,
  );

const recordIn = (standard: StandardId): SQL | undefined => and(recordOfFund, eq(records.standard, standard));

export async function exportSummary(
  { firmId }: Actor,
  standard: StandardId,
  isins?: string[] | null,
): Promise<ExportSummary> {
  const countOf = (test: SQL): SQL<number> => sql`count(*) filter (where ${test})`.mapWith(Number);
  const isStale = sql`${records.oldestDate} < ${todayUtc()}::date - interval '1 year' and not ${isClosedToday}`;
  const [summary] = await inFirm(firmId, (tx) =>
    tx
      .select({
        all: count(),
        with_data: countOf(IN_SCOPE.with_data),
        ready: countOf(IN_SCOPE.ready),
        stale: countOf(isStale),
      })
      .from(funds)
      .leftJoin(records, recordIn(standard))
      .where(selection(firmId, standard, isins)),
  );
  return summary ?? { all: 0, with_data: 0, ready: 0, stale: 0 };
}

async function isinsToExport(
  tx: Database,
  firmId: string,
  { standard, scope, isins }: ExportRequest,
): Promise<string[]> {
  const [found] = await tx
    .select({ isins: sql<string | null>`string_agg(${funds.isin}, ',' order by ${funds.isin})` })
    .from(funds)
    .leftJoin(records, recordIn(standard))
    .where(and(selection(firmId, standard, isins), IN_SCOPE[scope]));
  if (found?.isins) return found.isins.split(',');
  const { name } = STANDARDS[standard];
  const cause = {
    all: 'there are no ISINs',
    with_data: `no ISIN has ${name} data`,
    ready: `no ISIN is Ready for ${name}`,
  };
  throw new HubError(422, `Nothing to export: ${cause[scope]}.`);
}

/** The file is written whole before any of it is sent: a failure is an error, never a short file that looks complete. */
export async function exportFile(actor: Actor, request: ExportRequest): Promise<Download> {
  const { firmId } = actor;
  const { standard, format, delimiter, header_style } = request;
  const form = { standard, format, delimiter: DELIMITERS[delimiter], headerStyle: header_style ?? undefined };
  const name = `${standard}_export.${format}`;
  const spool = await Spool.open();
  const hash = createHash('sha256');
  const write = (bytes: Uint8Array): Promise<void> => {
    hash.update(bytes);
    return spool.append(bytes);
  };
  const work = ({ tasks, use }: LeasedWorker<ExportTasks>): Promise<void> =>
    readFirm(firmId, async (tx) => {
      const isins = await isinsToExport(tx, firmId, request);
      use(wireStore(tx, firmId));
      await tasks.export(isins, form);
      await logActivity(tx, actor, 'export', { file: name, isins: isins.length, sha256: hash.digest('hex') });
    });
  try {
    await withWorker(work, { firmId, write });
  } catch (error) {
    await spool.close();
    asUnprocessable(error);
  }
  return { name, format, content: spool.stream() };
}
