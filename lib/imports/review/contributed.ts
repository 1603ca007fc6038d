import { type Audit, Auditor, type FindingGroup } from '@/lib/check/auditor';
import type { Contribution } from '@/lib/record/contribution';
import type { ShareClass } from '@/lib/record/types';
import { todayUtc } from '@/lib/standards/calendar';
import { byIsin, pagesOf, type RecordStore } from '@/lib/store/record-store';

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
  for await (const page of pagesOf(isins, store.shareClassPage)) {
    const shareClasses = byIsin(page.items);
    for (const contribution of await store.contributed(id, page.isins)) {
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
