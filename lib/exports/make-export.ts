import { and, eq, type SQL, sql } from 'drizzle-orm';
import { type Database, readFirmAtLength } from '@/db/database';
import { funds, records } from '@/db/schema/hub';
import type { ExportOptions, LeftOut } from '@/lib/contract/endpoints/exports';
import { HubError } from '@/lib/contract/error';
import { selectionOf } from '@/lib/contract/schemas/selection';
import { asUnprocessable } from '@/lib/jobs/unprocessable';
import { type LeasedWorker, withWorker } from '@/lib/jobs/with-worker';
import { absentIsins, isSelected } from '@/lib/share-classes/selection';
import { STANDARDS } from '@/lib/standards/standards';
import { wireStore } from '@/lib/store/database-store';
import { isReadyToday, recordOfFund } from '@/lib/store/sql';
import { formFault } from './form-fault';
import { unknownIsin, withoutData } from './left-out';
import { storedSettings } from './settings';
import type { ExportTasks } from './tasks';
import type { AskedIsins, ExportContents, ExportForm } from './types';

export type ExportRequest = Omit<ExportForm, 'producer'> & Pick<ExportOptions, 'isins' | 'selection'>;

/** Readiness is stored for the usual version and for today's rows. Any other has to be worked out. */
export const usesStoredReadiness = ({ standard, version, as_of, period, listings }: ExportRequest): boolean =>
  (version ?? STANDARDS[standard].version) === STANDARDS[standard].version && !as_of && !period && listings !== 'all';

/** The firm's ISINs among those asked for, in order. */
async function findIsins(
  tx: Database,
  firmId: string,
  request: ExportRequest,
): Promise<Record<'inScope' | 'noData' | 'ready', string[]>> {
  const { standard, scope, as_of } = request;
  const listOf = (test: SQL): SQL<string[]> =>
    sql`coalesce(string_agg(${funds.isin}, ',' order by ${funds.isin}) filter (where ${test}), '')`.mapWith(
      (joined: string) => (joined ? joined.split(',') : []),
    );
  const isInScope = scope === 'all' ? sql`true` : sql`${records.isin} is not null`;
  const [found] = await tx
    .select({
      inScope: listOf(isInScope),
      noData: listOf(sql`not (${isInScope})`),
      ready: listOf(scope === 'ready' && usesStoredReadiness(request) ? isReadyToday : sql`false`),
    })
    .from(funds)
    .leftJoin(records, and(recordOfFund, eq(records.standard, standard)))
    .where(await isSelected(tx, firmId, selectionOf(request), as_of ?? undefined));
  return found ?? { inScope: [], noData: [], ready: [] };
}

/** What the database can say about a file before any record is read. */
export interface ExportPlan {
  form: ExportForm;
  asked: AskedIsins;
  /** The selected ISINs that have nothing to give. */
  leftOut: LeftOut[];
}

const isUnknown = ({ cause }: LeftOut): boolean => cause === 'unknown';

export async function planExport(tx: Database, firmId: string, request: ExportRequest): Promise<ExportPlan> {
  const { isins, selection, ...options } = request;
  const fault = formFault(options);
  if (fault) throw new HubError(422, fault);
  const { inScope, noData, ready } = await findIsins(tx, firmId, request);
  const absent = await absentIsins(tx, firmId, selectionOf({ isins, selection }));
  return {
    form: { ...options, producer: (await storedSettings(tx, firmId)).producer },
    asked: { isins: inScope, ready },
    leftOut: [...absent.map(unknownIsin), ...noData.map((isin) => withoutData(isin, options.standard))],
  };
}

/**
 * Makes a file from one state of the firm's data, hands its bytes to `write`, and says what it holds and which ISINs it
 * leaves out. Without `write`, no file is made. It logs nothing, and a file without rows is no error here.
 * Don't call it inside a transaction: it leases a worker and then opens its own.
 */
export async function makeExport(
  firmId: string,
  request: ExportRequest,
  write?: (bytes: Uint8Array) => Promise<void>,
): Promise<ExportContents> {
  const work = ({ tasks, use }: LeasedWorker<ExportTasks>): Promise<ExportContents> =>
    readFirmAtLength(firmId, async (tx) => {
      const { form, asked, leftOut } = await planExport(tx, firmId, request);
      use(wireStore(tx, firmId));
      const contents = await tasks[write ? 'export' : 'previewExport'](asked, form);
      const [unknown, noData] = [leftOut.filter(isUnknown), leftOut.filter((left) => !isUnknown(left))];
      return { ...contents, leftOut: [...unknown, ...contents.leftOut, ...noData] };
    });
  return withWorker(work, { firmId, write }).catch(asUnprocessable);
}
