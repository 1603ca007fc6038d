import { and, asc, eq, isNotNull, isNull, not, or, sql } from 'drizzle-orm';
import { type Database, readFirm } from '@/db/database';
import { funds, records } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { Download } from '@/lib/contract/download';
import type { SheetRequest } from '@/lib/contract/endpoints/gaps';
import { HubError } from '@/lib/contract/error';
import { selectionOf } from '@/lib/contract/schemas/selection';
import { asUnprocessable } from '@/lib/jobs/unprocessable';
import { type LeasedWorker, withWorker } from '@/lib/jobs/with-worker';
import { isSelected } from '@/lib/share-classes/selection';
import { requestedField } from '@/lib/share-classes/views/fields';
import { STANDARD_OF } from '@/lib/standards/types';
import { wireStore } from '@/lib/store/database-store';
import { blockersToday, isClosedToday, isReadyToday, recordOfFund } from '@/lib/store/sql';
import type { ExportTasks } from './tasks';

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
        or(isNull(records.isin), and(not(isReadyToday), lacksAny)),
      ),
    )
    .orderBy(asc(funds.isin));
  if (found.length > MOST_ISINS) {
    throw new HubError(
      422,
      `A request sheet is limited to ${MOST_ISINS} ISINs, and this one has ${found.length}. Select fewer.`,
    );
  }
  return found.map(({ isin }) => isin);
}

export async function requestSheetFor({ firmId }: Actor, request: SheetRequest): Promise<Download> {
  const standard = STANDARD_OF[request.data_type];
  const ids = request.fields?.map((name) => requestedField(request.data_type, name).id);
  const work = ({ tasks, use }: LeasedWorker<ExportTasks>): Promise<Uint8Array | null> =>
    readFirm(firmId, async (tx) => {
      use(wireStore(tx, firmId));
      return tasks.requestSheet(standard, await isinsToAsk(tx, firmId, request, ids), ids);
    });
  const content = await withWorker(work, { firmId }).catch(asUnprocessable);
  if (!content) throw new HubError(422, 'Nothing is missing here, so there is nothing to ask for.');
  return { name: `${standard}_request.xlsx`, format: 'xlsx', content };
}
