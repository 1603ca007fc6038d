import { and, asc, eq, not, sql } from 'drizzle-orm';
import { inFirm } from '@/db/database';
import { funds, records } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { Download } from '@/lib/contract/download';
import type { SheetRequest } from '@/lib/contract/endpoints/gaps';
import { HubError } from '@/lib/contract/error';
import { asUnprocessable } from '@/lib/jobs/unprocessable';
import { withWorker } from '@/lib/jobs/with-worker';
import { requestedField } from '@/lib/share-classes/views/fields';
import { STANDARD_OF } from '@/lib/standards/types';
import { amongIsins, blockersToday, isClosedToday, isReadyToday, recordOfFund } from '@/lib/store/sql';
import type { ExportTasks } from './tasks';

const MOST_ISINS = 20_000;

export async function requestSheetFor(
  { firmId }: Actor,
  { data_type, fields, isins }: SheetRequest,
): Promise<Download> {
  const standard = STANDARD_OF[data_type];
  const ids = fields?.map((name) => requestedField(data_type, name).id);
  const blocked = await inFirm(firmId, (tx) =>
    tx
      .select({ isin: funds.isin, name: funds.name, blockers: sql<string[]>`to_json(${blockersToday})` })
      .from(funds)
      .innerJoin(records, and(recordOfFund, eq(records.standard, standard)))
      .where(
        and(
          eq(funds.firmId, firmId),
          not(isReadyToday),
          not(isClosedToday),
          isins ? amongIsins(funds.isin, isins) : undefined,
        ),
      )
      .orderBy(asc(funds.isin)),
  );
  const wanted = blocked
    .map(({ blockers, ...fund }) => ({ ...fund, fieldIds: blockers.filter((id) => !ids || ids.includes(id)) }))
    .filter(({ fieldIds }) => fieldIds.length > 0);
  if (wanted.length === 0) throw new HubError(422, 'Nothing is missing here, so there is nothing to ask for.');
  if (wanted.length > MOST_ISINS) {
    throw new HubError(
      422,
      `A request sheet is limited to ${MOST_ISINS} ISINs, and this one has ${wanted.length}. Select fewer.`,
    );
  }
  const content = await withWorker<ExportTasks, Uint8Array>(({ tasks }) => tasks.requestSheet(standard, wanted), {
    firmId,
  }).catch(asUnprocessable);
  return { name: `${standard}_request.xlsx`, format: 'xlsx', content };
}
