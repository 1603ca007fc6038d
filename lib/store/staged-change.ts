import { type Database, inFirm, inFirmsTurn, lockingFirm, readFirmAtLength } from '@/db/database';
import { log } from '@/lib/runtime/log';
import { wireStore } from './database-store';
import { type Authorship, Draft, discardDraft, discardLeftDrafts } from './draft';
import { stateOf } from './firm-state';
import type { WireStore } from './wire';
import { withdraw } from './writes';

/** A job's change to many of a firm's records. It may be begun and worked twice, but is committed once. */
export interface Change<Begun extends Authorship, Outcome> {
  /** Too much for one transaction, which would hold up every other user of the embedded engine. */
  isLarge: boolean;
  /** Only reads, and may take long. */
  begin(tx: Database): Promise<Begun>;
  work(store: WireStore, begun: Begun): Promise<Outcome>;
  /** Runs under the firm's lock, in the transaction in which the work becomes visible. */
  commit(tx: Database, begun: Begun, outcome: Outcome): Promise<void>;
}

/** Says false, and saves nothing, if another server changed the firm's records meanwhile. */
async function inDraft<Begun extends Authorship, Outcome>(
  firmId: string,
  lease: string,
  { begin, work, commit }: Change<Begun, Outcome>,
): Promise<boolean> {
  const { revision } = await inFirm(firmId, (tx) => stateOf(tx, firmId));
  const isOutdated = async (tx: Database): Promise<boolean> => (await stateOf(tx, firmId)).revision !== revision;
  const begun = await readFirmAtLength(firmId, begin);
  const draft = await Draft.begin(firmId, lease, begun);
  let outcome: Outcome;
  try {
    outcome = await work(draft, begun);
  } catch (error) {
    if (await inFirm(firmId, isOutdated)) return false;
    throw error;
  }
  return lockingFirm(firmId, async (tx) => {
    if (await isOutdated(tx)) return false;
    await draft.publish(tx);
    await commit(tx, begun, outcome);
    return true;
  });
}

/** Makes a change whole or not at all. This server's edits for the firm wait until it is done. */
export function makeChange<Begun extends Authorship, Outcome>(
  firmId: string,
  lease: string,
  change: Change<Begun, Outcome>,
): Promise<void> {
  const tidy = (): Promise<void> =>
    discardDraft(firmId, lease).catch((error) => log.warn({ err: error }, "a draft is left for the firm's next job"));
  return inFirmsTurn(firmId, async () => {
    await discardLeftDrafts(firmId);
    if (change.isLarge) {
      if (await inDraft(firmId, lease, change).finally(tidy)) return;
      await discardDraft(firmId, lease);
    }
    await lockingFirm(firmId, async (tx) => {
      const begun = await change.begin(tx);
      await withdraw(tx, firmId, begun.withdrawn ?? []);
      await change.commit(tx, begun, await change.work(wireStore(tx, firmId, begun.author), begun));
    });
  });
}
