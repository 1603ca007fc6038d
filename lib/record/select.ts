import type { StandardId } from '@/lib/standards/types';
import { recordAsOf } from './fold';
import { mainNameOf, rowScopeOf, type Scope, scopesOf, showScope } from './scopes';
import type { FundRecord, ShareClass } from './types';

/** Which of a share class's values are wanted. A choice that a standard has no use for is passed over. */
export interface ValueChoice {
  /** Today, or a later day. */
  asOf: string;
  /** A year: the periods that end in it, in place of the latest. */
  period?: number | null;
  listings?: 'primary' | 'all' | null;
}

/** A copy of the record whose own cells are those of this period or listing. */
export function inScope(record: FundRecord, scope: Scope): FundRecord {
  const { values, flagged, edited } = record;
  const copy = { ...record, values: { ...values }, flagged: { ...flagged }, edited: { ...edited } };
  showScope(copy, scope);
  return copy;
}

/**
 * A share class's record in one standard, once for each period or listing that is wanted; `rowsOf` makes the rows of
 * each. There is none if it has no record, or no period that ends in that year.
 */
export function selectRecords({ records }: ShareClass, standard: StandardId, choice: ValueChoice): FundRecord[] {
  const stored = records[standard];
  if (!stored) return [];
  const record = recordAsOf(stored, choice.asOf);
  const rowScope = rowScopeOf(record);
  if (rowScope?.kind === 'period' && choice.period) {
    return scopesOf(record)
      .filter(({ part }) => mainNameOf(rowScope, part.values)?.startsWith(`${choice.period}-`))
      .reverse()
      .map((scope) => inScope(record, scope));
  }
  const listings = rowScope?.kind === 'listing' && choice.listings === 'all' ? scopesOf(record) : [];
  return listings.length > 1 ? listings.map((scope) => inScope(record, scope)) : [record];
}
