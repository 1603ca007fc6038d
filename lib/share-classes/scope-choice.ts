import { HubError } from '@/lib/contract/error';
import { groupOf } from '@/lib/record/groups';
import { rowScopeOf, type Scope, scopesOf } from '@/lib/record/scopes';
import type { FundRecord } from '@/lib/record/types';
import type { RowScope } from '@/lib/standards/dating';
import type { Field } from '@/lib/standards/types';

/** A period or a listing, as a caller names it. */
export interface ScopeChoice {
  period?: string | number | null;
  listing?: string | null;
}

/** The period or listing that a caller named, if any: by key, name, exchange, end date or year. */
export function scopeNamed(
  record: FundRecord | undefined,
  rowScope: RowScope | undefined,
  choice: ScopeChoice,
): Scope | undefined {
  if (!rowScope || !choice[rowScope.kind]) return undefined;
  const { kind, namedBy } = rowScope;
  const wanted = String(choice[kind]).trim();
  const isLike = (text?: string): boolean => text?.toLowerCase() === wanted.toLowerCase();
  const isNamed = ({ part: { values } }: Scope): boolean =>
    namedBy.some((id) => isLike(values[id]) || (kind === 'period' && isLike(values[id]?.slice(0, 4))));
  const scopes = record ? scopesOf(record) : [];
  const exact = scopes.find(({ name }) => isLike(name)) ?? scopes.find(({ key }) => key === wanted);
  const [found, ...others] = exact ? [exact] : scopes.filter(isNamed);
  if (found && others.length === 0) return found;
  const known = scopes.flatMap(({ name }) => name ?? []).join(', ') || 'none';
  throw new HubError(422, `This ISIN has ${found ? 'more than one' : 'no'} ${kind} "${wanted}". It has: ${known}.`);
}

/** The key of the period or listing that a caller named for a field. */
export function chosenScope(record: FundRecord | undefined, field: Field, choice: ScopeChoice): string | undefined {
  const rowScope = groupOf(field.standard, field.id).isScoped && rowScopeOf(field);
  const misplaced = (['period', 'listing'] as const).find((it) => choice[it] && rowScope?.kind !== it);
  if (misplaced) throw new HubError(422, `${field.label} does not belong to a ${misplaced}.`);
  return scopeNamed(record, rowScope, choice)?.key;
}
