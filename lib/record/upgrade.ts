import { STANDARDS } from '@/lib/standards/standards';
import type { StandardId } from '@/lib/standards/types';
import { applyContribution } from './apply';
import {
  type Contribution,
  contentOf,
  type Entry,
  emptyContribution,
  filledIds,
  givenIds,
  type Source,
  withOnly,
} from './contribution';
import { fold, isClearedIn, shareClassAsOf } from './fold';
import { groupOf } from './groups';
import { keyNamedBy, rowScopeOf, scopeName, scopesOf } from './scopes';
import { emptyPart, emptyRecord, type FundRecord, type ShareClass } from './types';

/** An export that now has another period or listing. One that has no name is null. */
export interface MovedScope {
  standard: StandardId;
  before: string | null;
  after: string | null;
}

/** The key of the period or listing that the old record showed, which may be a new one. */
function formerKey(old: FundRecord, record: FundRecord): string | undefined {
  const named = keyNamedBy(record, old.values);
  return named ?? scopesOf(record).find(({ name }) => name === undefined)?.key ?? record.scope;
}

/** An edit that puts back every cell in which the replay differs from the old record. */
function keeping(old: FundRecord, record: FundRecord): Contribution {
  const { standard, isin, values, flagged } = old;
  const scope = formerKey(old, record);
  const part = (scope !== undefined && record.scoped?.[scope]) || emptyPart();
  const hadScope = filledIds(old).some((id) => groupOf(standard, id).isScoped);
  const ids = [...new Set([old, record, part].flatMap(filledIds))].filter((id) => {
    const { isScoped } = groupOf(standard, id);
    if (id === STANDARDS[standard].roles.generatedAt || (isScoped && !hadScope)) return false;
    const now = isScoped ? part : record;
    return contentOf(old, id) !== contentOf(now, id) || flagged[id]?.state !== now.flagged[id]?.state;
  });
  const note = 'Kept by the upgrade, whose rules would have chosen another value';
  return withOnly({ ...emptyContribution('edit', standard, isin), values, flagged, scope, note, upgrade: true }, ids);
}

/**
 * Folds a history of 0.1.0 under today's rules, and keeps each value that its record held. `kept` are the edits that
 * do so, and belong at the end of the history.
 */
export function upgradeShareClass(
  old: ShareClass,
  entries: Entry[],
  source: Source,
): { shareClass: ShareClass; kept: Contribution[]; moved: MovedScope[] } {
  const shareClass = shareClassAsOf(fold(old.isin, entries, old.closedFrom), source.day);
  const kept: Contribution[] = [];
  const moved: MovedScope[] = [];
  for (const before of Object.values(old.records)) {
    const { standard } = before;
    const record = shareClass.records[standard] ?? emptyRecord(standard, old.isin);
    shareClass.records[standard] = record;
    const contribution = keeping(before, record);
    for (const id of contribution.cleared)
      if (isClearedIn(entries, before, id)) contribution.sources[id] = { clearedByFile: true };
    if (givenIds(contribution).length > 0) {
      applyContribution(record, { contribution, source });
      kept.push(contribution);
    }
    const rowScope = rowScopeOf(record);
    if (!rowScope) continue;
    const [was, is] = [scopeName(rowScope, before.values) ?? null, scopeName(rowScope, record.values) ?? null];
    if (was !== is) moved.push({ standard, before: was, after: is });
  }
  return { shareClass, kept, moved };
}
