import { type Database, inFirm, readFirmAtLength } from '@/db/database';
import { funds } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import type { Download } from '@/lib/contract/download';
import type { ExportFormat } from '@/lib/contract/endpoints/exports';
import type { LayoutOptions } from '@/lib/contract/endpoints/layouts';
import { HubError } from '@/lib/contract/error';
import { selectionOf } from '@/lib/contract/schemas/selection';
import { asUnprocessable } from '@/lib/jobs/unprocessable';
import { type LeasedWorker, withWorker } from '@/lib/jobs/with-worker';
import { absentIsins, isSelected } from '@/lib/share-classes/selection';
import { STANDARDS } from '@/lib/standards/standards';
import { wireStore } from '@/lib/store/database-store';
import { universeRows } from '@/lib/store/universe';
import { downloadOf } from '../export';
import { dayFault } from '../form-fault';
import type { ExportTasks } from '../tasks';
import type { ExportContents } from '../types';
import { standardsOf } from './columns';
import { findLayout } from './saved-layouts';
import type { LayoutPlan } from './write-layout';

export type LayoutRequest = LayoutOptions & { format: ExportFormat };

export async function planLayoutExport(
  tx: Database,
  firmId: string,
  id: string,
  request: LayoutRequest,
): Promise<LayoutPlan> {
  const { isins, selection, ...options } = request;
  const layout = await findLayout(tx, firmId, id);
  const fault = dayFault(options.as_of);
  if (fault) throw new HubError(422, fault);
  if (options.period && !standardsOf(layout).some((standard) => STANDARDS[standard].roles.periodSection)) {
    throw new HubError(422, 'The layout has no field of a standard with ex-post periods, so it takes no period.');
  }
  const selected = selectionOf({ isins, selection });
  const held = await tx
    .select({ isin: funds.isin })
    .from(funds)
    .where(await isSelected(tx, firmId, selected, options.as_of ?? undefined));
  const asked = [...held.map(({ isin }) => isin), ...(await absentIsins(tx, firmId, selected))].sort();
  return { ...options, layout, isins: asked, universe: await universeRows(tx, firmId, asked) };
}

/** `makeExport` for a layout. */
export function makeLayoutExport(
  firmId: string,
  id: string,
  request: LayoutRequest,
  write: (bytes: Uint8Array) => Promise<void> = async () => {},
): Promise<ExportContents> {
  const work = ({ tasks, use }: LeasedWorker<ExportTasks>): Promise<ExportContents> =>
    readFirmAtLength(firmId, async (tx) => {
      use(wireStore(tx, firmId));
      return tasks.exportLayout(await planLayoutExport(tx, firmId, id, request));
    });
  return withWorker(work, { firmId, write }).catch(asUnprocessable);
}

const whyEmpty = ({ leftOut: [first] }: ExportContents): string =>
  `Nothing to export: ${first ? `every ISIN is left out. ${first.isin}: ${first.reason}` : 'there are no ISINs.'}`;

export async function exportInLayout(actor: Actor, id: string, request: LayoutRequest): Promise<Download> {
  const { firmId } = actor;
  const { name } = await inFirm(firmId, (tx) => findLayout(tx, firmId, id));
  const { format } = request;
  return downloadOf(
    actor,
    { name: `${name}.${format}`, format },
    (write) => makeLayoutExport(firmId, id, request, write),
    whyEmpty,
  );
}
