import { STANDARDS } from '@/lib/standards/standards';
import { STANDARD_IDS } from '@/lib/standards/types';
import { advance, applyContribution, isDue, type Step } from './apply';
import { type Contribution, contentOf, type Entry, filledIds, givenIds, rowsIn, withOnly } from './contribution';
import { emptyRecord, type FundRecord, type ShareClass } from './types';

export const emptyShareClass = (isin: string, closedFrom: string | null = null): ShareClass => ({
  isin,
  records: {},
  closedFrom,
});

/**
 * Applies the next contribution to the share class, in place. Blanks in another standard's columns start no record.
 * One that begins a record lists no changes.
 */
export function contribute(shareClass: ShareClass, entry: Entry): Step {
  const { standard, isin, aside, settles, upgrade } = entry.contribution;
  const known = shareClass.records[standard];
  const record = known ?? emptyRecord(standard, isin);
  const mayBeEmpty = aside || settles || upgrade;
  if (!mayBeEmpty || rowsIn(entry.contribution).some((row) => filledIds(row).length > 0))
    shareClass.records[standard] = record;
  return applyContribution(record, entry, known !== undefined);
}

/** Whether any of these entries gives the cell this content, in whatever language. */
export function isSaidIn(
  entries: Entry[],
  { standard }: Pick<Contribution, 'standard'>,
  id: string,
  content: string,
): boolean {
  const ids = [id, id.replace(/\(.*/, '')];
  return entries.some(
    ({ contribution }) =>
      contribution.standard === standard &&
      !contribution.upgrade &&
      rowsIn(contribution).some((row) => ids.some((other) => contentOf(row, other) === content)),
  );
}

export const isClearedIn = (entries: Entry[], { standard }: Pick<Contribution, 'standard'>, id: string): boolean =>
  entries.some(
    ({ contribution }) =>
      contribution.standard === standard &&
      contribution.kind === 'row' &&
      rowsIn(contribution).some(({ cleared }) => cleared.includes(id)),
  );

/** A history as it applies: a value that an upgrade kept goes when the import that brought it does. */
export function inForce<T extends Entry>(entries: T[]): T[] {
  return entries.map((entry, index) => {
    const { contribution } = entry;
    if (!contribution.upgrade) return entry;
    const before = entries.slice(0, index);
    const stays = (id: string): boolean => {
      const content = contentOf(contribution, id);
      if (content !== '') return isSaidIn(before, contribution, id, content);
      return !contribution.sources[id]?.clearedByFile || isClearedIn(before, contribution, id);
    };
    return { ...entry, contribution: withOnly(contribution, givenIds(contribution).filter(stays)) };
  });
}

/** With edits alone, an ISIN is gone. */
export const hasImports = (entries: Entry[]): boolean =>
  entries.some(({ contribution }) => contribution.kind !== 'edit');

/** The share class that this history makes. */
export function fold(isin: string, entries: Entry[], closedFrom: string | null): ShareClass {
  const shareClass = emptyShareClass(isin, closedFrom);
  if (!hasImports(entries)) return shareClass;
  for (const entry of inForce(entries)) contribute(shareClass, entry);
  return shareClass;
}

/** The record with all that is due by that day. It is the same object if nothing is. */
export function recordAsOf(record: FundRecord, day: string): FundRecord {
  if (!isDue(record, day)) return record;
  const later = structuredClone(record);
  advance(later, day);
  return later;
}

export function shareClassAsOf(shareClass: ShareClass, day: string): ShareClass {
  const records = Object.values(shareClass.records);
  if (!records.some((record) => isDue(record, day))) return shareClass;
  return { ...shareClass, records: Object.fromEntries(records.map((it) => [it.standard, recordAsOf(it, day)])) };
}

/** The best name that any of its records gives the share class. */
export function displayName({ records }: ShareClass): string | null {
  for (const id of STANDARD_IDS) {
    for (const nameId of STANDARDS[id].roles.names) {
      const name = records[id]?.values[nameId];
      if (name) return name;
    }
  }
  return null;
}

/** What the share classes of one fund have in common: the fund's LEI. */
export function fundKeyOf({ records }: ShareClass): string | null {
  return STANDARD_IDS.map((id) => records[id]?.values[STANDARDS[id].dating.fundKey ?? '']).find(Boolean) ?? null;
}
