import { readFirm } from '@/db/database';
import type { Actor } from '@/lib/accounts/authorize';
import { limitUploads } from '@/lib/accounts/rate-limits';
import type { LayoutDefinition } from '@/lib/contract/endpoints/layouts';
import type { UniverseColumns, UniversePreview } from '@/lib/contract/endpoints/universe';
import { asUnprocessable } from '@/lib/jobs/unprocessable';
import { type LeasedWorker, withWorker } from '@/lib/jobs/with-worker';
import { byIsin } from '@/lib/store/record-store';
import { senderNames, senderSpelling } from '@/lib/store/senders';
import { universeRows } from '@/lib/store/universe';
import { compareUniverses, withSpelling } from './compare';
import type { UniverseTasks } from './tasks';

async function inWorker<T>(actor: Actor, work: (tasks: UniverseTasks) => Promise<T>): Promise<T> {
  await limitUploads(actor);
  const { firmId } = actor;
  return withWorker(({ tasks }: LeasedWorker<UniverseTasks>) => work(tasks), { firmId }).catch(asUnprocessable);
}

export const proposeLayout = (actor: Actor, bytes: Uint8Array): Promise<LayoutDefinition> =>
  inWorker(actor, (tasks) => tasks.readExample(bytes));

/** What a list would make of the universe. A list without references or senders leaves the stored ones alone. */
export async function previewOfUniverse(
  actor: Actor,
  bytes: Uint8Array,
  named: UniverseColumns,
): Promise<UniversePreview> {
  const { firmId } = actor;
  const read = await inWorker(actor, (tasks) => tasks.readUniverse(bytes, named));
  return readFirm(firmId, async (tx) => {
    const [stored, known] = [await universeRows(tx, firmId), await senderNames(tx, firmId)];
    const before = byIsin(stored);
    const whole = read.rows.map((row) => ({ reference: null, sender: null, ...before.get(row.isin), ...row }));
    const rows = withSpelling(whole, await senderSpelling(tx, firmId));
    const senders = new Set(rows.flatMap(({ sender }) => sender ?? []));
    for (const name of known) senders.delete(name);
    return { ...read, rows, ...compareUniverses(stored, rows), new_senders: [...senders] };
  });
}
