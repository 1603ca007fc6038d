import type { FundRecordView } from '@/lib/contract/endpoints/funds';
import { advance } from '@/lib/record/apply';
import { conflictsOf } from '@/lib/record/conflicts';
import { groupsOf, isGroupDate } from '@/lib/record/groups';
import { isUnnamed, rowScopeOf, scopesOf } from '@/lib/record/scopes';
import { groupIn } from '@/lib/record/statements';
import type { FundRecord } from '@/lib/record/types';
import { STANDARDS } from '@/lib/standards/standards';
import { fieldInfoOf } from './fields';

/** What each pending date will change, if nothing else arrives before it. */
function pendingOf(record: FundRecord): FundRecordView['pending'] {
  const { standard, pending = [] } = record;
  const later = structuredClone(record);
  return [...new Set(pending.map(({ from }) => from))].map((from) => ({
    from,
    groups: [...new Set(pending.filter((it) => it.from === from).map((it) => groupIn(it).title))],
    changes: advance(later, from)
      .flatMap(({ changes }) => changes)
      .filter(({ id }) => !isGroupDate(standard, id) && id !== STANDARDS[standard].roles.generatedAt)
      .map(({ id, before, after, scope }) => ({
        field: fieldInfoOf({ standard, id }),
        scope: scope && !isUnnamed(scope) ? scope : null,
        before: before || null,
        after: after || null,
      })),
  }));
}

/** A record's dates, what waits, and its periods or listings, of which `shown` is the one in its cells. */
export function datesView(
  record: FundRecord,
  shown = record.scope,
): Pick<FundRecordView, 'dates' | 'pending' | 'scopes' | 'conflicts'> {
  const rowScope = rowScopeOf(record);
  const scopes = scopesOf(record).map(({ key, name }) => ({
    key,
    name: name ?? null,
    exported: key === record.scope,
    shown: key === shown,
  }));
  return {
    dates: groupsOf(record.standard).flatMap(({ title, date: id, isScoped }) => {
      const date = id && !isScoped && record.values[id];
      return id && date ? { title, date, stated: record.stated?.[id] ?? null } : [];
    }),
    pending: record.pending ? pendingOf(record) : [],
    scopes: rowScope && scopes.length > 0 ? { kind: rowScope.kind, title: rowScope.title, rows: scopes } : null,
    conflicts: conflictsOf(record).length,
  };
}
