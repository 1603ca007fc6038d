import { type Database, inFirm, readFirm, readFirmAtLength } from '@/db/database';
import type { ChangesSince } from '@/lib/contract/endpoints/recipients';
import { asUnprocessable } from '@/lib/jobs/unprocessable';
import { type LeasedWorker, withWorker } from '@/lib/jobs/with-worker';
import { wireStore } from '@/lib/store/database-store';
import type { Changes } from './draft/change-tally';
import type { DeliveryTasks, MadeFile, Making } from './draft/tasks';
import type { ToldBatch } from './draft/told-rows';
import { loadTold } from './frozen';
import { type FilePlan, planFiles } from './plan-files';
import { changeDelivery, type DeliveryRow, type RecipientRow } from './stored';

export interface MadeFiles {
  files: (MadeFile & { plan: FilePlan })[];
  changes: Changes;
  state: string;
}

interface Comparison {
  earlier?: DeliveryRow;
  latest?: DeliveryRow;
  signal?: AbortSignal;
}

async function toldByKey(tx: Database, delivery?: DeliveryRow): Promise<(key: string) => ToldBatch[]> {
  const batches = delivery ? await loadTold(tx, delivery) : [];
  return (key) => batches.filter((batch) => batch.key === key);
}

/** Makes all of a recipient's files from one state of the firm's data. Don't call it inside a transaction. */
export function makeFiles(
  recipient: RecipientRow,
  making: Making,
  { earlier, latest, signal }: Comparison,
): Promise<MadeFiles> {
  const { firmId } = recipient;
  const work = ({ tasks, use }: LeasedWorker<DeliveryTasks>): Promise<MadeFiles> =>
    readFirmAtLength(firmId, async (tx) => {
      const { plans, state } = await planFiles(tx, recipient);
      const toldEarlier = await toldByKey(tx, earlier);
      const toldLatest = making === 'changes' && latest?.id !== earlier?.id ? await toldByKey(tx, latest) : undefined;
      use(wireStore(tx, firmId));
      const { made, changes } = await tasks.makeFiles(
        plans.map(({ key, label, form, asked }) => ({
          label,
          form,
          asked,
          earlier: toldEarlier(key),
          latest: toldLatest?.(key),
        })),
        making,
      );
      return { files: made.map((file, index) => ({ ...file, plan: plans[index] as FilePlan })), changes, state };
    });
  return withWorker(work, { firmId, signal }).catch(asUnprocessable);
}

/** How the recipient's files would differ now from this delivery's. The answer is kept until the data changes. */
export async function changesSince(recipient: RecipientRow, delivery: DeliveryRow): Promise<ChangesSince> {
  const { state: known, ...counts } = delivery.since;
  if (known === (await readFirm(recipient.firmId, (tx) => planFiles(tx, recipient))).state) return counts;
  const { changes, state } = await makeFiles(recipient, 'compare', { earlier: delivery });
  await inFirm(recipient.firmId, (tx) => changeDelivery(tx, delivery, { since: { ...changes.counts, state } }));
  return changes.counts;
}
