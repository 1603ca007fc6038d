import { STANDARDS } from '@/lib/standards/standards';
import { STANDARD_IDS } from '@/lib/standards/types';
import { applyContribution, type Step } from './apply';
import { type Contribution, filledIds } from './contribution';
import { emptyRecord, type ShareClass } from './types';

export const emptyShareClass = (isin: string, closedFrom: string | null = null): ShareClass => ({
  isin,
  records: {},
  closedFrom,
});

/** Applies the next contribution to the share class, in place. Blanks in another standard's columns start no record. */
export function contribute(shareClass: ShareClass, contribution: Contribution): Step {
  const { standard, isin, aside } = contribution;
  const record = shareClass.records[standard] ?? emptyRecord(standard, isin);
  if (!aside || filledIds(contribution).length > 0) shareClass.records[standard] = record;
  return applyContribution(record, contribution);
}

/** The share class that these contributions make, in their order. With edits alone, an ISIN is gone. */
export function fold(isin: string, contributions: Contribution[], closedFrom: string | null): ShareClass {
  const shareClass = emptyShareClass(isin, closedFrom);
  if (contributions.every(({ kind }) => kind === 'edit')) return shareClass;
  for (const contribution of contributions) contribute(shareClass, contribution);
  return shareClass;
}

/** The best name that any of its records gives the share class. */
export function displayName({ records }: ShareClass): string | null {
  const names = STANDARD_IDS.flatMap((id) => STANDARDS[id].roles.names.map((name) => records[id]?.values[name]));
  return names.find(Boolean) ?? null;
}
