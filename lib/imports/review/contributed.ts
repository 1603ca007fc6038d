import { type Audit, Auditor, type FindingGroup } from '@/lib/check/auditor';
import type { Contribution } from '@/lib/record/contribution';
import type { ShareClass } from '@/lib/record/types';
import { batchesOf } from '@/lib/runtime/batches';
import { todayUtc } from '@/lib/standards/calendar';
import { BATCH_SIZE, byIsin, type RecordStore } from '@/lib/store/record-store';

/** An import that is stored. */
export interface StoredImport {
  id: string;
  isins: string[];
}

export interface Contributed {
  contribution: Contribution;
  /** As it stands now. */
  shareClass: ShareClass;
}

/** What an import said about each of these ISINs, beside what the firm holds now. */
export async function* contributedBy(store: RecordStore, { id, isins }: StoredImport): AsyncGenerator<Contributed> {
  for (const batch of batchesOf(isins, BATCH_SIZE)) {
    const shareClasses = byIsin(await store.shareClasses(batch));
    for (const contribution of await store.contributed(id, batch)) {
      const shareClass = shareClasses.get(contribution.isin);
      if (shareClass) yield { contribution, shareClass };
    }
  }
}

export async function auditImport(store: RecordStore, stored: StoredImport, rejected: FindingGroup[]): Promise<Audit> {
  const auditor = new Auditor(todayUtc());
  for await (const { shareClass, contribution } of contributedBy(store, stored)) auditor.add(shareClass, contribution);
  return auditor.finish(rejected);
}
