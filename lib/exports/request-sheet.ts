import { and, asc, eq, isNotNull, isNull, not, or, sql } from 'drizzle-orm';
import { type Database, readFirmAtLength } from '@/db/database';
import { funds, records } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { Download } from '@/lib/contract/download';
import type { SheetRequest } from '@/lib/contract/endpoints/gaps';
import { HubError } from '@/lib/contract/error';
import { selectionOf } from '@/lib/contract/schemas/selection';
import { asUnprocessable } from '@/lib/jobs/unprocessable';
import { type LeasedWorker, withWorker } from '@/lib/jobs/with-worker';
import { absentIsins, isSelected } from '@/lib/share-classes/selection';
import { requestedField } from '@/lib/share-classes/views/fields';
import { STANDARD_OF, type StandardId } from '@/lib/standards/types';
import { wireStore } from '@/lib/store/database-store';
import { blockersToday, isBegun, isClosedToday, isReadyToday, recordOfFund } from '@/lib/store/sql';
import type { ExportTasks } from './tasks';
import type { Asking } from './wanted-values';

const MOST_ISINS = 20_000;

/** The open ISINs that are not Ready. Those without a record in the standard count only where they are selected. */
async function isinsToAsk(
  tx: Database,
  firmId: string,
  { data_type, isins, selection }: SheetRequest,
  ids?: string[],
): Promise<string[]> {
  const lacksAny = ids
    ? sql`${blockersToday} && array(select json_array_elements_text(${JSON.stringify(ids)}::text::json))`
    : undefined;
  const found = await tx
    .select({ isin: funds.isin })
    .from(funds)
    .leftJoin(records, and(recordOfFund, eq(records.standard, STANDARD_OF[data_type])))
    .where(
      and(
        await isSelected(tx, firmId, selectionOf({ isins, selection })),
        not(isClosedToday),
        isins || selection ? undefined : isNotNull(records.isin),
        or(isNull(records.isin), not(isBegun), and(not(isReadyToday), lacksAny)),
      ),
    )
    .orderBy(asc(funds.isin));
  // Of the ISINs for which the firm has nothing, only those of its universe can be answered.
  const named = selectionOf({ isins, selection });
  const absent = named.isins || named.universe ? await absentIsins(tx, firmId, { ...named, universe: true }) : [];
  return [...found.map(({ isin }) => isin), ...absent].sort();
}

export const requestSheetName = (standard: StandardId): string => `${standard}_request.xlsx`;

/** A request sheet for the ISINs that `find` gives. One of which the firm has nothing is asked for in full. */
export async function makeRequestSheet(
  firmId: string,
  standard: StandardId,
  find: (tx: Database) => Promise<string[]>,
  asking: Asking,
): Promise<Download & { content: Uint8Array }> {
  const work = ({ tasks, use }: LeasedWorker<ExportTasks>): Promise<Uint8Array | null> =>
    readFirmAtLength(firmId, async (tx) => {
      const isins = await find(tx);
      if (isins.length > MOST_ISINS) {
        throw new HubError(
          422,
          `A request sheet is limited to ${MOST_ISINS} ISINs, and this one has ${isins.length}. Select fewer.`,
        );
      }
      use(wireStore(tx, firmId));
      return tasks.requestSheet(standard, isins, asking);
    });
  const content = await withWorker(work, { firmId }).catch(asUnprocessable);
  if (!content) throw new HubError(422, 'Nothing is missing here, so there is nothing to ask for.');
  return { name: requestSheetName(standard), format: 'xlsx', content };
}

export function requestSheetFor({ firmId }: Actor, request: SheetRequest): Promise<Download> {
  const among = request.fields?.map((name) => requestedField(request.data_type, name).id);
  return makeRequestSheet(firmId, STANDARD_OF[request.data_type], (tx) => isinsToAsk(tx, firmId, request, among), {
    among,
  });
}
