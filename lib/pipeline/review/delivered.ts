import type { Contribution } from '@/lib/record/contribution';
import type { ShareClass } from '@/lib/record/types';
import { type Audit, Auditor, type FindingGroup } from '../auditor';
import { BATCH_SIZE } from '../deliveries';
import { batchesOf, byIsin, type Ledger } from '../ledger';
import { todayUtc } from '../standing';

/** An import that is stored. */
export interface StoredImport {
  id: string;
  isins: string[];
}

export interface Delivered {
  contribution: Contribution;
  /** As it stands now. */
  shareClass: ShareClass;
}

/** What an import said about each of these ISINs, beside what the firm holds now. */
export async function* deliveredBy(ledger: Ledger, { id, isins }: StoredImport): AsyncGenerator<Delivered> {
  for (const batch of batchesOf(isins, BATCH_SIZE)) {
    const shareClasses = byIsin(await ledger.shareClasses(batch));
    for (const contribution of await ledger.delivered(id, batch)) {
      const shareClass = shareClasses.get(contribution.isin);
      if (shareClass) yield { contribution, shareClass };
    }
  }
}

export async function auditImport(ledger: Ledger, stored: StoredImport, rejected: FindingGroup[]): Promise<Audit> {
  const auditor = new Auditor(todayUtc());
  for await (const { shareClass, contribution } of deliveredBy(ledger, stored)) auditor.add(shareClass, contribution);
  return auditor.finish(rejected);
}
